#include "ui/governor/governorform.h"

#include "core/base/tr.h"
#include "core/controllers/sessioncontroller.h"
#include "ui/governor/budgetform.h"

#include <QBoxLayout>
#include <QCheckBox>

namespace kiln {

GovernorForm::GovernorForm(SessionController& controller)
    : QGroupBox(Tr::tr("Memory governor")), m_controller(controller),
      m_isOn(new QCheckBox(Tr::tr("Use every core, and start each compile only when there is memory for it"))),
      m_budget(new BudgetForm(controller))
{
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    m_isOn->setObjectName("governor");
    auto* column = new QVBoxLayout(this);
    column->addWidget(m_isOn);
    column->addWidget(m_budget);
    connect(m_isOn, &QCheckBox::clicked, this, [this](bool on) {
        (void)m_controller.edit({{"governor", QString::number(int(on))}});
    });
}

void GovernorForm::refresh()
{
    m_isOn->setChecked(m_controller.plan().recipe.isGoverned);
    m_budget->setEnabled(m_isOn->isChecked());
    m_budget->refresh();
}

} // namespace kiln
