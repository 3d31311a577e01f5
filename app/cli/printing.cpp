#include "app/cli/printing.h"

#include "app/cli/console.h"
#include "core/base/json.h"
#include "core/base/tr.h"
#include "core/diagnosis/remedies.h"
#include "core/plan/changes.h"

namespace kiln::cli {
namespace {

QList<Fix> fixesOf(const Finding& finding, const Plan* plan)
{
    return plan ? fixesFor(finding, *plan) : generalFixes(finding);
}

} // namespace

void printFixes(const QList<Fix>& fixes, const Plan* plan)
{
    for (const Fix& fix : fixes) {
        print(fix.isAutomatic() ? Tr::tr("  fix %1: %2").arg(fix.id, fix.title) : "  - " + fix.title);
        for (const QString& command : fix.commands)
            print("      " + command);
        if (plan && fix.isAutomatic()) {
            const Preview changes = preview(*plan, fix);
            for (const QString& change : changes.changes + QStringList{changes.prettyRedo()})
                print("      " + change);
        }
    }
}

void printChecks(const QList<Check>& checks, const Plan& plan, const QStringList& overridden)
{
    for (const Check& check : checks) {
        const QString severity = overridden.contains(check.id) ? Tr::tr("Overridden") : prettySeverity(check.severity);
        print(QString("%1 [%2]: %3").arg(severity, check.id, check.message));
        printFixes(check.fixes, &plan);
    }
}

void printFindings(const QList<Finding>& findings, const Plan* plan)
{
    for (const Finding& finding : findings) {
        print(
            Tr::tr("Line %1 [%2]: %3").arg(QString::number(finding.line()), finding.rule->kind, finding.prettyTitle()));
        print("  | " + finding.excerpt);
        print("  " + finding.rule->cause);
        printFixes(fixesOf(finding, plan), plan);
    }
}

QJsonArray findingsJson(const QList<Finding>& findings, const Plan* plan)
{
    QJsonArray array;
    for (const Finding& finding : findings) {
        array << QJsonObject{
            {"kind", finding.rule->kind}, {"line", finding.line()},
            {"count", finding.count},     {"message", finding.rule->title + ". " + finding.rule->cause},
            {"excerpt", finding.excerpt}, {"fixes", json::write(fixesOf(finding, plan))}};
    }
    return array;
}

void printResult(const RunStatus& status)
{
    QList<QStringList> rows;
    for (const Verification& verification : status.verifications)
        rows << QStringList{verification.name, verification.state, verification.value};
    printTable(rows);
    if (!status.wheel.isEmpty())
        print(Tr::tr("Wheel: %1").arg(status.wheel));
    if (!status.python.isEmpty())
        print(Tr::tr("Python: %1").arg(status.python));
}

} // namespace kiln::cli
