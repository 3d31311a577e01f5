#include "ui/governor/budgetform.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/controllers/sessioncontroller.h"
#include "ui/options/controls.h"
#include "ui/widgets/textfield.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QLineEdit>

namespace kiln {

BudgetForm::BudgetForm(SessionController& controller)
    : m_controller(controller), m_cores(optionField(controller, "cores")), m_memory(optionField(controller, "memory")),
      m_lowPriority(new QCheckBox(Tr::tr("Low priority")))
{
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    for (const auto& [text, field] : {std::pair(Tr::tr("Cores:"), m_cores), std::pair(Tr::tr("Memory:"), m_memory)}) {
        auto* label = new QLabel(text);
        label->setBuddy(field);
        row->addWidget(label);
        row->addWidget(field, 1);
    }
    row->addWidget(m_lowPriority);
    m_lowPriority->setObjectName("lowPriority");
    connect(m_lowPriority, &QCheckBox::clicked, this, [this](bool on) {
        (void)m_controller.edit({{"low-priority", QString::number(int(on))}});
    });
}

void BudgetForm::refresh()
{
    const Budget& budget = m_controller.plan().recipe.budget;
    m_cores->showValue(budget.cores > 0 ? QString::number(budget.cores) : QString(), Tr::tr("all"));
    m_memory->showValue(budget.memory > 0 ? sizeText(budget.memory) : QString(), Tr::tr("all that is free"));
    m_lowPriority->setChecked(budget.hasLowPriority);
}

} // namespace kiln
