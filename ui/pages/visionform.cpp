#include "ui/pages/visionform.h"

#include "core/base/tr.h"
#include "core/controllers/sessioncontroller.h"
#include "ui/options/controls.h"
#include "ui/widgets/textfield.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>

namespace kiln {

VisionForm::VisionForm(SessionController& controller)
    : m_controller(controller), m_choice(new QComboBox), m_version(optionField(controller, "vision-version")),
      m_source(optionField(controller, "vision-source"))
{
    m_choice->setObjectName("torchvision");
    m_choice->addItem(Tr::tr("Not built"), QString("0"));
    m_choice->addItem(Tr::tr("Built too, against the new torch"), QString("1"));
    m_choice->addItem(Tr::tr("Built alone, against the Python's own torch"), QString("only"));
    m_version->lineEdit()->setAccessibleName(Tr::tr("torchvision's version"));
    m_source->lineEdit()->setAccessibleName(Tr::tr("torchvision's folder or repository"));
    auto* label = new QLabel("torch&vision:");
    label->setBuddy(m_choice);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(label);
    row->addWidget(m_choice);
    row->addWidget(m_version, 1);
    row->addWidget(m_source, 3);
    connect(m_choice, &QComboBox::activated, this, [this] {
        (void)m_controller.edit({{"torchvision", m_choice->currentData().toString()}});
    });
}

void VisionForm::refresh()
{
    const Plan& plan = m_controller.plan();
    const Package* chosen = plan.recipe.package(u"torchvision");
    const Package vision = chosen ? *chosen : Package();
    m_choice->setCurrentIndex(!chosen ? 0 : plan.recipe.buildsTorch ? 1 : 2);
    m_version->setEnabled(chosen != nullptr);
    m_source->setEnabled(chosen != nullptr);
    m_version->showValue(vision.version.text(), plan.line.visionFor(plan.version).text());
    m_source->showValue(vision.source.folder + vision.source.url, Tr::tr("from upstream, or a fork or a folder"));
}

} // namespace kiln
