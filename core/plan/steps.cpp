#include "core/plan/steps.h"

#include "core/base/tr.h"
#include "core/plan/downloads.h"
#include "core/plan/plan.h"
#include "core/plan/provision.h"

namespace kiln {

QStringList stepsOf(const Plan& plan)
{
    const bool torch = plan.recipe.buildsTorch;
    const bool vision = plan.vision.has_value();
    // The toolchain is first, since it may bring git.
    const QList<std::pair<QString, bool>> all{
        {"toolchain", !toolchainPackages(plan).isEmpty() || !optionalTools(plan).isEmpty()},
        {"source", torch},
        {"nccl_source", plan.buildsNccl()},
        {"vision_source", vision},
        {"environment", true},
        {"nccl", plan.buildsNccl()},
        {"configure", torch},
        {"smoke", torch},
        {"compile", torch},
        {"install", torch},
        {"vision", vision},
        {"verify", true}};
    QStringList steps;
    for (const auto& [step, applies] : all) {
        if (applies)
            steps << step;
    }
    return steps;
}

Result<> requireStep(const Plan& plan, const QString& step)
{
    const QStringList steps = stepsOf(plan);
    if (steps.contains(step))
        return {};
    return failure("unknown-step", Tr::tr("This build has no step \"%1\".").arg(step),
                   Tr::tr("Choose one of: %1.").arg(steps.join(", ")));
}

} // namespace kiln
