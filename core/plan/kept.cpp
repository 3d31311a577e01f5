#include "core/plan/kept.h"

#include "core/base/lists.h"
#include "core/plan/plan.h"

namespace kiln {
namespace {

template <class T>
void keepChoice(QList<T>& kept, const Chosen<T>& chosen, bool isCorrected)
{
    if (!chosen.namedByUser && !chosen.provided && !chosen.path.isEmpty() && !isCorrected)
        kept = {chosen};
}

/// One that has been upgraded in place has its new version.
template <class T>
void putFirst(QList<T>& found, const QList<T>& kept)
{
    for (const T& item : kept) {
        const auto live = std::ranges::find(found, item.path, &T::path);
        if (live == found.end())
            found.prepend(item);
        else
            found.move(live - found.begin(), 0);
    }
}

/// For a new conda environment, the one that its version is taken from.
Chosen<Python> basePython(Plan plan)
{
    if (plan.recipe.environment == EnvironmentKind::Conda)
        plan.recipe.environment = EnvironmentKind::Venv;
    return chooseToolchain(plan.toolchainRequest()).python;
}

/// A library that the build had to download stays absent for it. Otherwise the user may be about to install one.
QStringList factsToKeep(const Plan& plan, const Machine& machine)
{
    QStringList ids{"gpu", "ccache"};
    for (const QString& id : QStringList{"amd-gpu", "rocm"}) {
        if (!machine.text(id).isEmpty())
            ids << id;
    }
    if (findBy(plan.provisions.downloads, &Download::name, u"openblas"))
        ids << "blas";
    if (plan.usesCuda() && machine.isAbsent("cudnn"))
        ids << "cudnn";
    ids.removeIf([&](const QString& id) { return !machine.facts.contains(id) || machine.isAssumed(id); });
    return ids;
}

/// Asking for something by name is the user's change.
bool isOverruled(const QString& id, const Machine& kept, const Recipe& recipe)
{
    const QMap<QString, QString> switches{{"gpu", "USE_CUDA"}, {"cudnn", "USE_CUDNN"}};
    return kept.isAbsent(id) && switches.contains(id) && recipe.torch().variables.value(switches[id]) == u"1";
}

} // namespace

KeptToolchain toolchainToKeep(const Plan& plan)
{
    const Machine machine = withKept(plan.hosts.probed, plan.kept, plan.recipe);
    const Toolchain& chosen = plan.toolchain;
    const bool isExisting = plan.recipe.environment == EnvironmentKind::Existing;
    Machine kept = plan.kept.appliesTo(plan.recipe) ? plan.kept.machine : Machine();
    if (isExisting != plan.kept.isExistingEnvironment)
        kept.pythons.clear();
    keepChoice(kept.pythons, basePython(plan), machine.isAssumed("python"));
    keepChoice(kept.compilers, chosen.compiler, machine.isAssumed("gcc") || machine.isAssumed("clang"));
    if (plan.usesCuda())
        keepChoice(kept.toolkits, chosen.toolkit, machine.isAssumed("cuda"));
    if (plan.usesCudnn())
        keepChoice(kept.cudnns, chosen.cudnn, machine.isAssumed("cudnn"));
    if (plan.usesSystemNccl())
        keepChoice(kept.nccls, chosen.nccl, machine.isAssumed("nccl"));
    kept.facts.clear();
    for (const QString& id : factsToKeep(plan, machine))
        kept.facts.insert(id, machine.facts[id]);
    kept.gpus = kept.facts.contains("gpu") ? machine.gpus : QList<Gpu>();
    return {true, plan.recipe.redetect, isExisting, kept};
}

Machine withKept(Machine machine, const KeptToolchain& kept, const Recipe& recipe)
{
    if (!kept.appliesTo(recipe))
        return machine;
    const Machine& was = kept.machine;
    if (!machine.isAssumed("python") && kept.isExistingEnvironment == (recipe.environment == EnvironmentKind::Existing))
        putFirst(machine.pythons, was.pythons);
    if (!machine.isAssumed("gcc") && !machine.isAssumed("clang") && !was.compilers.isEmpty()) {
        putFirst(machine.compilers, was.compilers);
        // The script keeps it first on the PATH. Naming it in CXX would recompile everything.
        machine.compilers.first().isDefault = was.compilers.first().isDefault;
    }
    if (!machine.isAssumed("cuda"))
        putFirst(machine.toolkits, was.toolkits);
    if (!machine.isAssumed("cudnn"))
        putFirst(machine.cudnns, was.cudnns);
    if (!machine.isAssumed("nccl"))
        putFirst(machine.nccls, was.nccls);
    for (const auto& [id, fact] : was.facts.asKeyValueRange()) {
        if (machine.isAssumed(id) || isOverruled(id, was, recipe))
            continue;
        machine.facts.insert(id, fact);
        if (id == u"gpu")
            machine.gpus = was.gpus;
        else if (id == u"cudnn")
            machine.cudnns.clear();
    }
    return machine;
}

} // namespace kiln
