#include "core/plan/changes.h"

#include "core/base/names.h"
#include "core/base/tr.h"
#include "core/plan/patches.h"
#include "core/plan/provision.h"
#include "core/recipe/placement.h"

namespace kiln {

static QString patchNames(const Plan& plan)
{
    QStringList names;
    for (const PlannedPatch& patch : plannedPatches(plan))
        names << patch.name;
    return names.join(", ");
}

QString Preview::prettyRedo() const
{
    if (redo == Redo::Everything)
        return Tr::tr("Everything is compiled again.");
    return redo == Redo::Configure ? Tr::tr("CMake runs again; some files may be recompiled.")
                                   : Tr::tr("What is compiled is kept.");
}

Preview preview(const Plan& plan, const Fix& fix)
{
    Preview result;
    const Plan after = plan.after(fix.edits).value_or(plan);
    const auto compare = [&](const QString& label, const QString& was, const QString& becomes, Redo redo) {
        if (was == becomes)
            return;
        const auto shown = [](const QString& value) { return value.isEmpty() ? Tr::tr("unset") : value; };
        result.changes << Tr::tr("%1: %2 → %3").arg(label, shown(was), shown(becomes));
        result.redo = std::max(result.redo, redo);
    };
    compare("PyTorch", plan.version.text(), after.version.text(), Redo::Everything);
    compare(Tr::tr("Source"), plan.sourceFolder, after.sourceFolder, Redo::Everything);
    compare(Tr::tr("Fetched from"), plan.sourceUrl, after.sourceUrl, Redo::Everything);
    if (after.recipe.torch().source.freshClone != plan.recipe.torch().source.freshClone)
        result.redo = Redo::Everything;
    const auto origin = [](const std::optional<Companion>& part) { return originOf(part.value_or(Companion())); };
    compare("torchvision", origin(plan.vision), origin(after.vision), Redo::Nothing);
    compare("NCCL", origin(plan.nccl), origin(after.nccl), Redo::Configure);
    compare(Tr::tr("Patches"), patchNames(plan), patchNames(after), Redo::Nothing);
    compare(Tr::tr("Work folder"), plan.workFolder, after.workFolder, Redo::Everything);
    compare("Python", plan.python, after.python, Redo::Everything);
    if (!plan.settings.contains("CXX") && !after.settings.contains("CXX"))
        compare(Tr::tr("Compiler"), plan.toolchain.compiler.path, after.toolchain.compiler.path, Redo::Everything);
    compare(Tr::tr("Environment"), nameOf(plan.recipe.environment), nameOf(after.recipe.environment), Redo::Everything);
    compare(Tr::tr("Output"), nameOf(plan.recipe.output), nameOf(after.recipe.output), Redo::Nothing);
    compare(Tr::tr("conda packages"), plan.recipe.condaPackages.join(u' '), after.recipe.condaPackages.join(u' '),
            Redo::Nothing);
    compare(Tr::tr("pip packages"), plan.recipe.pipPackages.join(u' '), after.recipe.pipPackages.join(u' '),
            Redo::Configure);
    if (after.recipe.freshBuild != plan.recipe.freshBuild && after.recipe.freshBuild > 0) {
        result.changes << Tr::tr("%1/build is removed.").arg(plan.sourceFolder);
        result.redo = Redo::Everything;
    }
    compare(Tr::tr("Governor"), QString::number(int(plan.recipe.isGoverned)),
            QString::number(int(after.recipe.isGoverned)), Redo::Nothing);
    compare("Triton", QString::number(int(plan.withTriton)), QString::number(int(after.withTriton)), Redo::Nothing);
    for (const SlurmKey& key : slurmKeys())
        compare(Tr::tr("Slurm: %1").arg(key.label), plan.allocation.value(key.name), after.allocation.value(key.name),
                Redo::Nothing);
    for (const Providable& providable : plan.catalog->providables) {
        const bool isCompiler = QStringList{"python", "gcc", "cuda"}.contains(providable.name);
        compare(Tr::tr("%1 in the work folder").arg(providable.title), plan.provided[providable.name].text(),
                after.provided[providable.name].text(), isCompiler ? Redo::Everything : Redo::Configure);
    }
    QStringList names = plan.settings.keys() + after.settings.keys();
    names.removeDuplicates();
    for (const QString& name : names) {
        const Flag* flag = plan.catalog->flag(name);
        // A path into the work folder only repeats what is put there.
        if (after.value(name).startsWith(toolchainFolder(after)) && plan.value(name) != after.value(name) && flag)
            result.redo = std::max(result.redo, flag->redo);
        else
            compare(name, plan.value(name), after.value(name), flag ? flag->redo : Redo::Configure);
    }
    return result;
}

QStringList outsideChanges(const Plan& plan)
{
    QStringList changes;
    for (const PlannedPatch& patch : plan.sourceUrl.isEmpty() ? plannedPatches(plan) : QList<PlannedPatch>())
        changes << Tr::tr("The patch %1 is applied to %2.").arg(patch.name, plan.sourceFolder);
    if (plan.sourceUrl.isEmpty() && plan.usesRocm() && plan.recipe.buildsTorch)
        changes << Tr::tr("PyTorch's hipify script rewrites the CUDA sources in %1 for ROCm.").arg(plan.sourceFolder);
    if (plan.toolchain.python.provided)
        return changes;
    if (!plan.recipe.condaPackages.isEmpty()) {
        changes << Tr::tr("conda installs %1 from conda-forge into the environment of %2.")
                       .arg(plan.recipe.condaPackages.join(", "), plan.python);
    }
    if (plan.recipe.environment == EnvironmentKind::Existing) {
        changes << Tr::tr("pip brings the environment of %1 to: %2, and CMake and ninja if it lacks them.")
                       .arg(plan.python, plan.requirements.join(u' '));
        if (plan.recipe.output != OutputKind::Wheel && plan.recipe.buildsTorch)
            changes << Tr::tr("The new torch replaces any torch in that environment.");
        if (plan.recipe.output != OutputKind::Wheel && plan.vision)
            changes << Tr::tr("The new torchvision replaces any torchvision in that environment.");
    }
    return changes;
}

QString originOf(const Companion& part)
{
    return part.url.isEmpty() ? part.folder : part.url + u' ' + part.ref;
}

QString originOf(const Plan& plan)
{
    return originOf(Companion{{}, plan.sourceFolder, plan.sourceUrl, plan.sourceRef});
}

} // namespace kiln
