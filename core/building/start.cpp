#include "core/building/start.h"

#include "core/building/survey.h"
#include "core/plan/changes.h"
#include "core/run/follower.h"
#include "core/script/script.h"
#include "core/session/access.h"

namespace kiln {

QStringList changesNeedingConsent(const Plan& plan, const Consent& consent)
{
    const QStringList changes = outsideChanges(plan);
    return changes == consent.outsideChanges ? QStringList() : changes;
}

Result<Obstacles> obstaclesTo(RunMode mode, const SessionFile& file, const QList<Check>& checks, const Consent& consent)
{
    if (mode == RunMode::Verify)
        return Obstacles();
    const Plan plan = file.session.plan(Catalog::current());
    if (const QList<Check> blockers = openBlockers(checks, file.session); !blockers.isEmpty())
        return Obstacles{.blockers = blockers};
    if (const QStringList changes = changesNeedingConsent(plan, consent); !changes.isEmpty())
        return Obstacles{.outsideChanges = changes};
    if (consent.discardsWork)
        return Obstacles();
    return reach(file)
        .and_then([&](const TargetPtr& target) { return lossesOfRun(*target, renderScript(plan), mode); })
        .map([](const QList<Loss>& losses) { return Obstacles{.losses = losses}; });
}

Result<> startBuild(const SessionFile& file, const Catalog& catalog, RunMode mode, const Secrets& secrets,
                    const QString& lastStep)
{
    return reach(file).and_then([&](const TargetPtr& target) {
        return startRun(*target, renderScript(file.session.plan(catalog)), mode, secrets, lastStep).map([&] {
            // So that the list of sessions knows of it, even if nobody follows the build.
            (void)RunFollower(file.session.recipe.workFolder, file.runCopyFolder()).update(*target);
        });
    });
}

} // namespace kiln
