#include "ui/governor/budgetform.h"

#include "core/base/tr.h"
#include "ui/options/controls.h"
#include "ui/widgets/textfield.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>

namespace kiln {

BudgetForm::BudgetForm(SessionController& controller)
{
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    const auto addField = [&](const QString& text, const QString& option) {
        auto* label = new QLabel(text);
        label->setBuddy(optionField(controller, option));
        row->addWidget(label);
        row->addWidget(label->buddy(), 1);
    };
    addField(Tr::tr("Cores:"), "cores");
    addField(Tr::tr("Memory:"), "memory");
    row->addWidget(optionCheckBox(controller, "low-priority", Tr::tr("Low priority")));
}

} // namespace kiln
