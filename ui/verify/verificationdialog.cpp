#include "ui/verify/verificationdialog.h"

#include "core/base/tr.h"
#include "core/diagnosis/remedies.h"
#include "core/target/login.h"
#include "ui/targets/targetform.h"
#include "ui/verify/verificationtable.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/problemlist.h"

#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QTreeWidget>

namespace kiln {

VerificationDialog::VerificationDialog(QWidget* parent, const QString& title, const QString& explanation,
                                       const QString& actionText, const TargetSpec& start)
    : QDialog(parent), m_target(new TargetForm(TargetForm::Purpose::Reach, actionText)), m_form(new QFormLayout),
      m_state(new Banner("verificationState")), m_busy(busyBar(title)),
      m_checks(verificationTable("verificationChecks")), m_findings(new ProblemList("verificationFindings", {}))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(title);
    m_target->showTarget(start);
    m_findings->setAccessibleName(Tr::tr("Findings"));
    m_findings->hide();
    QPushButton* close = plainButton(Tr::tr("Close"), "closeVerification");
    auto* results = new QHBoxLayout;
    results->addWidget(m_checks, 3);
    results->addWidget(m_findings, 2);
    auto* footer = new QHBoxLayout;
    footer->addWidget(m_busy);
    footer->addStretch();
    footer->addWidget(close);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(plainLabel(explanation));
    layout->addLayout(m_form);
    layout->addWidget(m_target);
    layout->addWidget(m_state);
    layout->addLayout(results, 1);
    layout->addLayout(footer);
    resize(980, 620);
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_target, &TargetForm::chosen, this, [this](const TargetSpec& target) {
        allowLogins();
        act(target);
    });
}

QLineEdit* VerificationDialog::addField(const char* objectName, const QString& label, const QString& placeholder)
{
    auto* field = new QLineEdit;
    field->setObjectName(QLatin1StringView(objectName));
    field->setPlaceholderText(placeholder);
    m_form->addRow(label, field);
    return field;
}

void VerificationDialog::showBusy(const QString& doing)
{
    m_target->setEnabled(false);
    m_busy->show();
    m_state->showMessage(Tone::Neutral, doing);
    m_findings->hide();
    showVerifications(*m_checks, {});
}

void VerificationDialog::showEnd(const std::optional<Error>& error)
{
    m_target->setEnabled(true);
    m_busy->hide();
    m_state->showError(error);
}

void VerificationDialog::showResults(const VerificationReport& results)
{
    showVerifications(*m_checks, results.checks);
    m_state->showMessage(results.hasFailure() ? Tone::Bad : Tone::Good, verificationCounts(results.checks));
    QList<Problem> problems;
    for (const Finding& finding : results.findings)
        problems << Problem{finding.rule->kind, Tone::Bad, finding.rule->title, finding.rule->cause,
                            generalFixes(finding)};
    m_findings->showProblems(problems, nullptr, {});
    m_findings->setVisible(!problems.isEmpty());
}

} // namespace kiln
