#include "ui/pages/packageform.h"

#include "core/base/tr.h"
#include "core/controllers/sessioncontroller.h"
#include "ui/options/controls.h"
#include "ui/widgets/textfield.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>

namespace kiln {

PackageForm::PackageForm(SessionController& controller, const PackageSpec& package)
    : m_controller(controller), m_package(package), m_version(optionField(controller, package.shortName + "-version")),
      m_source(optionField(controller, package.shortName + "-source"))
{
    QComboBox* choice = optionComboBox(controller, package.name,
                                       {Tr::tr("Not built"), Tr::tr("Built too, against the new torch"),
                                        Tr::tr("Built alone, against the Python's own torch")});
    m_version->lineEdit()->setAccessibleName(Tr::tr("Version of %1").arg(package.name));
    m_source->lineEdit()->setAccessibleName(Tr::tr("Directory or repository of %1").arg(package.name));
    auto* label = new QLabel(QString(package.name).replace(package.shortName, u'&' + package.shortName) + u':');
    label->setBuddy(choice);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(label);
    row->addWidget(choice);
    row->addWidget(m_version, 1);
    row->addWidget(m_source, 3);
}

void PackageForm::refresh()
{
    const Plan& plan = m_controller.plan();
    const bool isBuilt = plan.packages.extension(m_package.name) != nullptr;
    m_version->setEnabled(isBuilt);
    m_source->setEnabled(isBuilt);
    m_version->showPlaceholder(m_package.versionFor(plan.release()).text());
}

} // namespace kiln
