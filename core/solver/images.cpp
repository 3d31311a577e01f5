#include "core/solver/images.h"

#include "core/base/lists.h"
#include "core/checks/checks.h"
#include "core/machine/facts.h"
#include "core/solver/swaps.h"

#include <algorithm>

namespace kiln {

Plan planInImage(const Plan& plan, const QString& image)
{
    Machine machine;
    machine.gpus = plan.hosts.build.gpus;
    for (const QString& id : QStringList{"arch", "cores", "memory", "gpu", "driver", "l4t"}) {
        if (plan.hosts.build.facts.contains(id))
            machine.facts.insert(id, plan.hosts.build.facts[id]);
    }
    const Image* known = findBy(plan.catalog->images, &Image::name, image);
    Assumptions facts = known ? known->facts : Assumptions();
    facts.insert("container", "1");
    machine = corrected(machine, facts, *plan.catalog);

    Recipe recipe = plan.recipe;
    recipe.workFolder = "/work";
    recipe.python.clear();
    recipe.condaPackages.clear();
    recipe.modules.clear();
    recipe.slurm = {};
    for (Package& other : recipe.packages)
        other.source.folder = other.name == u"torch" ? other.source.folder : QString();
    recipe.output = Recipe().output;
    if (recipe.environment == EnvironmentKind::Existing)
        recipe.environment = EnvironmentKind::Venv;
    if (!recipe.torch().source.folder.isEmpty())
        recipe.torch().source.folder = "/source";
    recipe.torch().variables.removeIf([](const std::pair<const QString&, QString&>& variable) {
        return variable.second.startsWith(u'/') || variable.second.startsWith("~/");
    });
    if (plan.environment.settings.contains("USE_CUDA"))
        recipe.torch().variables.insert("USE_CUDA", plan.value("USE_CUDA"));
    return makePlan(machine, *plan.catalog, recipe, plan.tree);
}

QStringList fittingImages(const Plan& plan)
{
    if (plan.hosts.isJetson())
        return {};
    const Version cuda =
        plan.hosts.run.version("cuda") ? plan.hosts.run.version("cuda") : plan.toolchain.toolkit.version;
    // Another Python costs only a download, so it does not count against an image. Among equals:
    // the CUDA that is in use, the Python that fits, the newest CUDA, and the oldest system, whose wheel loads in most
    // places.
    using Rank = std::tuple<Problems, bool, qsizetype, int>;
    QList<std::pair<Rank, QString>> ranked;
    for (const Image& image : plan.catalog->images) {
        const Version toolkit(image.facts["cuda"]);
        if (bool(toolkit) != plan.usesCuda())
            continue;
        QList<Check> checks = compatibilityChecks(planInImage(plan, image.name));
        const qsizetype aboutPython =
            checks.removeIf([](const Check& check) { return check.parts == QList{Part::Python}; });
        ranked << std::pair(
            Rank{problemsIn(checks), toolkit != cuda.first(2), aboutPython, -(toolkit.part(0) * 100 + toolkit.part(1))},
            image.name);
    }
    std::ranges::stable_sort(ranked, {}, &std::pair<Rank, QString>::first);
    QStringList names;
    for (const auto& [rank, name] : ranked) {
        if (std::get<Problems>(rank).blockers == std::get<Problems>(ranked.first().first).blockers)
            names << name;
    }
    return names;
}

} // namespace kiln
