#include "tests/support/logs.h"

namespace kiln::test {

QList<Finding> findingsIn(const QByteArray& log, const RuleSet& rules)
{
    LogScanner scanner(rules);
    scanner.feed(log.toStdString());
    scanner.finish();
    return scanner.findings();
}

QString summaryOf(const QList<Finding>& findings)
{
    QStringList parts;
    for (const Finding& finding : findings)
        parts << finding.rule->kind + u':' + QString::number(finding.line());
    return parts.join(u' ');
}

} // namespace kiln::test
