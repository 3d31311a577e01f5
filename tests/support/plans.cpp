#include "tests/support/plans.h"

#include "core/base/lists.h"
#include "core/solver/offers.h"
#include "tests/support/sandbox.h"

namespace kiln::test {

Session described(const QString& facts, const QList<Edit>& edits)
{
    Session session = Session::create("test");
    session.target.kind = TargetKind::Described;
    for (const QString& fact : facts.split(u' ', Qt::SkipEmptyParts))
        EXPECT_TRUE(succeeded(session.assume(fact.section(u'=', 0, 0), fact.section(u'=', 1), Catalog::builtIn())));
    EXPECT_TRUE(
        succeeded(session.edit(QList<Edit>{{"torch", "2.6.0"}, {"work-dir", "/work"}} + edits, Catalog::builtIn())));
    return session;
}

Plan planFor(const QString& facts, const QList<Edit>& edits)
{
    return described(facts, edits).plan(Catalog::builtIn());
}

Plan fixed(const Plan& plan, const Fix& fix)
{
    const auto after = plan.after(fix.edits);
    EXPECT_TRUE(after) << fix.id.toStdString();
    return after.value_or(plan);
}

Check checkOf(const Plan& plan, const QString& id, const Evidence& evidence)
{
    const QList<Check> checks = runChecks(plan, evidence);
    const Check* found = findBy(checks, &Check::id, id);
    if (!found)
        throw std::runtime_error("no check " + id.toStdString());
    return *found;
}

QStringList blockersOf(const Plan& plan, const Evidence& evidence)
{
    return idsOf(runChecks(plan, evidence), Severity::Blocker);
}

QStringList warningsOf(const Plan& plan, const Evidence& evidence)
{
    return idsOf(runChecks(plan, evidence), Severity::Warning);
}

QStringList idsOf(const QList<Fix>& fixes)
{
    QStringList ids;
    for (const Fix& fix : fixes)
        ids << fix.id;
    return ids;
}

QStringList idsOf(const QList<Check>& checks, Severity severity)
{
    QStringList ids;
    for (const Check& check : checks) {
        if (check.severity == severity)
            ids << check.id;
    }
    return ids;
}

} // namespace kiln::test
