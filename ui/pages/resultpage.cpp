#include "ui/pages/resultpage.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/session/buildcontroller.h"
#include "core/session/sessioncontroller.h"
#include "ui/pages/scriptexport.h"
#include "ui/targets/wheelcopy.h"
#include "ui/widgets/banner.h"

#include <QFormLayout>
#include <QLineEdit>
#include <QTreeWidget>

namespace kiln {
namespace {

QLineEdit* readOnlyField(const char* objectName)
{
    auto* field = new QLineEdit;
    field->setObjectName(QLatin1StringView(objectName));
    field->setReadOnly(true);
    return field;
}

} // namespace

ResultPage::ResultPage(SessionController& controller, BuildController& build)
    : Page(controller, Tr::tr("Result"), Tr::tr("What was built")), m_build(build), m_state(new Banner("resultState")),
      m_fixes(new Banner("appliedFixes")), m_checks(plainTable({Tr::tr("Check"), Tr::tr("Seen")}, "verifications")),
      m_form(new QFormLayout), m_wheel(readOnlyField("wheel")), m_install(readOnlyField("install")),
      m_python(readOnlyField("builtPython")), m_copy(new WheelCopy(controller))
{
    m_checks->setColumnWidth(0, 160);
    m_form->addRow(Tr::tr("&Wheel:"), m_wheel);
    m_form->addRow(Tr::tr("&Install it with:"), m_install);
    m_form->addRow(Tr::tr("This &Python has it:"), m_python);
    column().addWidget(m_state);
    column().addWidget(m_fixes);
    column().addLayout(m_form);
    column().addWidget(m_copy);
    column().addWidget(m_checks, 1);
    column().addWidget(new ScriptExport(controller));
    connect(&build, &BuildController::changed, this, &ResultPage::refreshIfVisible);
}

void ResultPage::showRow(QLineEdit* field, const QString& text)
{
    m_form->setRowVisible(field, !text.isEmpty());
    if (field->text() != text) {
        field->setText(text);
        field->setCursorPosition(0);
    }
}

void ResultPage::refresh()
{
    const RunStatus& status = m_build.report().status;
    if (status.state == RunState::Succeeded)
        m_state->showMessage(Tone::Good, Tr::tr("The new torch was imported from a neutral folder, and computes."));
    else
        m_state->showMessage(Tone::Warning, Tr::tr("There is no verified build. The Build page says why."));
    QStringList fixes;
    for (const AppliedFix& applied : controller().session().fixes) {
        if (!applied.isUndone)
            fixes << Tr::tr("Applied: %1").arg(applied.prettyText());
    }
    m_fixes->showMessage(Tone::Neutral, fixes.join(u'\n'));
    showRow(m_wheel, status.wheel);
    showRow(m_install, status.wheel.isEmpty() ? QString() : "python -m pip install " + shellWord(status.wheel));
    showRow(m_python, status.python);
    m_copy->setVisible(!status.wheel.isEmpty() && controller().session().target.kind != TargetKind::Local);

    QList<QTreeWidgetItem*> rows = resizeTable(*m_checks, status.verifications.size());
    for (const Verification& check : status.verifications) {
        QTreeWidgetItem* item = rows.takeFirst();
        item->setIcon(0, toneIcon(check.state == u"passed" ? Tone::Good : Tone::Bad));
        item->setText(0, check.name);
        item->setText(1, check.value);
        item->setToolTip(1, plainToolTip(check.value));
    }
}

} // namespace kiln
