#include "core/building/commands.h"

#include "core/run/control.h"
#include "core/session/access.h"

namespace kiln {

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
