#include "core/building/commands.h"

#include "core/run/follower.h"
#include "core/script/script.h"
#include "core/session/access.h"

namespace kiln {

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

Result<QList<Loss>> lossesOf(const SessionFile& file, const Catalog& catalog, RunMode mode)
{
    return reach(file).and_then(
        [&](const TargetPtr& target) { return lossesOfRun(*target, renderScript(file.session.plan(catalog)), mode); });
}

Result<> endLeftovers(const SessionFile& file, const std::stop_token& stop)
{
    return reach(file, stop, Asking::Never).and_then([&](const TargetPtr& target) {
        return endLeftoversOfRun(*target, file.session.recipe.workFolder);
    });
}

Result<> stopBuild(const SessionFile& file)
{
    return reach(file).and_then(
        [&](const TargetPtr& target) { return stopRun(*target, file.session.recipe.workFolder); });
}

Result<> pauseBuild(const SessionFile& file, bool isPaused)
{
    return reach(file).and_then(
        [&](const TargetPtr& target) { return pauseRun(*target, file.session.recipe.workFolder, isPaused); });
}

Result<> sendBudget(const SessionFile& file)
{
    const Recipe& recipe = file.session.recipe;
    return reach(file).and_then(
        [&](const TargetPtr& target) { return budgetRun(*target, recipe.workFolder, recipe.budget.words()); });
}

} // namespace kiln
