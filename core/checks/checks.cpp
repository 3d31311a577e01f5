#include "core/checks/checks.h"

#include "core/base/lists.h"
#include "core/checks/officialwheel.h"
#include "core/checks/swaps.h"
#include "core/checks/topics.h"

#include <algorithm>

namespace kiln {
namespace {

QList<Check> newBlockers(const QList<Check>& before, QList<Check> after)
{
    after.removeIf([&](const Check& check) {
        return check.severity != Severity::Blocker || findBy(before, &Check::id, check.id);
    });
    return after;
}

/// The swap that clears the check and leaves the least else wrong; among equals, the cheapest. Only
/// one for a blocker may bring another blocker, never one that undoes it, and its title says so.
std::optional<Fix> bestSwap(const Check& check, Part part, const Plan& plan, const QList<Check>& before)
{
    const auto undoesIt = [](const Check& other) { return isAboutArchitectures(other) || other.id == u"cuda-too-old"; };
    std::optional<Fix> best;
    Problems fewest{};
    for (const Swap& swap : swapsFor(part, plan)) {
        const auto swapped = plan.after(swap.fix.edits);
        const QList<Check> after = swapped ? compatibilityChecks(*swapped) : QList{check};
        const QList<Check> brought = newBlockers(before, after);
        const bool helps = check.severity == Severity::Blocker
                               ? std::ranges::none_of(brought, undoesIt)
                               : brought.isEmpty() && problemsIn(after) <= problemsIn(before);
        if (!helps || findBy(after, &Check::id, check.id) || (best && problemsIn(after) >= fewest))
            continue;
        best = swap.fix;
        if (!brought.isEmpty())
            best->title = Tr::tr("%1. That is not all: %2").arg(best->title, brought.first().message);
        fewest = problemsIn(after);
        if (fewest == Problems{})
            break;
    }
    return best;
}

/// The newest release that builds with the machine as it is. A folder or a branch has its own version.
void offerOtherRelease(QList<Check>& checks, const Plan& plan)
{
    if (countOf(checks, Severity::Blocker) == 0 || !plan.recipe.buildsTorch || plan.sourceRef != plan.version.tag())
        return;
    for (auto line = plan.catalog->lines.rbegin(); line != plan.catalog->lines.rend(); ++line) {
        const QString release = line->releases.last().text();
        if (countOf(compatibilityChecks(plan.forRelease(line->releases.last())), Severity::Blocker) == 0) {
            checks.first().fixes << Fix{"use-release",
                                        Tr::tr("Build PyTorch %1, the newest that nothing blocks here").arg(release),
                                        {{"torch", release}}};
            return;
        }
    }
}

} // namespace

QString prettySeverity(Severity severity)
{
    return QStringList{Tr::tr("Blocker"), Tr::tr("Warning"), Tr::tr("Note")}.at(static_cast<int>(severity));
}

qsizetype countOf(const QList<Check>& checks, Severity severity)
{
    return std::ranges::count(checks, severity, &Check::severity);
}

QList<Check> compatibilityChecks(const Plan& plan)
{
    QList<Check> checks;
    if (!plan.recipe.buildsTorch)
        checkInstalledTorch(plan, checks);
    else if (plan.usesCuda())
        checkCuda(plan, checks);
    if (plan.usesCuda())
        checkArchitectures(plan, checks);
    checkCompiler(plan, checks);
    checkPython(plan, checks);
    if (plan.recipe.buildsTorch)
        checkBadPairs(plan, checks);
    checkDestination(plan, checks);
    std::ranges::stable_sort(checks, {}, &Check::severity);
    return checks;
}

QList<Check> withSwaps(QList<Check> checks, const Plan& plan)
{
    const QList<Check> before = compatibilityChecks(plan);
    for (Check& check : checks) {
        qsizetype position = check.hasWayRound ? check.fixes.size() : 0;
        for (const Part part : check.parts) {
            if (const auto fix = bestSwap(check, part, plan, before))
                check.fixes.insert(position++, *fix);
        }
    }
    return checks;
}

QList<Check> runChecks(const Plan& plan, const Evidence& evidence)
{
    QList<Check> checks = compatibilityChecks(plan);
    offerOtherRelease(checks, plan);
    if (const auto wheel = officialWheel(plan))
        checks << *wheel;
    if (plan.recipe.buildsTorch)
        checkSource(plan, evidence, checks);
    checkGit(plan, checks);
    checkVision(plan, evidence, checks);
    checkTrials(plan, evidence, checks);
    checkFlags(plan, checks);
    checkResources(plan, evidence, checks);
    checkJetson(plan, checks);
    checkSlurm(plan, evidence, checks);
    if (plan.recipe.buildsTorch)
        checkExtras(plan, checks);
    // That no build may be needed at all is said before anything else.
    std::ranges::stable_sort(
        checks, {}, [](const Check& check) { return std::pair(check.id != u"official-wheel", check.severity); });
    return withSwaps(checks, plan);
}

} // namespace kiln
