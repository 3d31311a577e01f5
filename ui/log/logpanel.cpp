#include "ui/log/logpanel.h"

#include "core/base/tr.h"
#include "core/diagnosis/remedies.h"
#include "ui/log/logview.h"
#include "ui/widgets/problemlist.h"

namespace kiln {

LogPanel::LogPanel() : m_view(new LogView), m_findings(new ProblemList("findings", Tr::tr("Apply and resume")))
{
    m_findings->setAccessibleName(Tr::tr("Findings"));
    m_findings->setMinimumWidth(300);
    addWidget(m_view);
    addWidget(m_findings);
    setChildrenCollapsible(false);
    setSizes({6000, 4000});
    m_findings->hide();
    connect(m_findings, &ProblemList::lineChosen, m_view, &LogView::showLine);
}

void LogPanel::showFindings(const QList<Finding>& findings, const Plan* plan, const QString& textIfNone)
{
    QList<Problem> problems;
    for (const Finding& finding : findings) {
        const Rule& rule = *finding.rule;
        problems << Problem{rule.kind,
                            Tone::Bad,
                            finding.prettyTitle(),
                            rule.cause,
                            plan ? fixesFor(finding, *plan) : generalFixes(finding),
                            finding.line()};
    }
    m_findings->showProblems(problems, plan, textIfNone);
    m_findings->setVisible(!problems.isEmpty() || !textIfNone.isEmpty());
}

} // namespace kiln
