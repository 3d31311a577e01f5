#include "core/recipe/difference.h"

#include "core/base/lists.h"
#include "core/base/names.h"
#include "core/recipe/companions.h"

namespace kiln {
namespace {

QString tritonChoice(const Recipe& recipe)
{
    if (recipe.withTriton)
        return "1";
    return recipe.withoutTriton ? QString("0") : QString("auto");
}

/// The options that hold one value, in an order in which none undoes an earlier one.
QList<Edit> singleValues(const Recipe& recipe)
{
    const Source& source = recipe.torch().source;
    return {{"goal", recipe.goal},
            {"torch", recipe.torch().version.text()},
            {"source", source.folder.isEmpty() ? source.url : source.folder},
            {"ref", source.ref},
            {"archive", QString::number(int(source.isArchive))},
            {"fresh-clone", QString::number(source.freshClone)},
            {"git-mirrors", recipe.network.gitMirrors.join(u' ')},
            {"work-dir", recipe.workFolder},
            {"python", recipe.python},
            {"env", nameOf(recipe.environment)},
            {"output", nameOf(recipe.output)},
            {"fresh-build", QString::number(recipe.freshBuild)},
            {"redetect", QString::number(recipe.redetect)},
            {"triton", tritonChoice(recipe)},
            {"defaults", nameOf(recipe.defaults)},
            {"verify-checks", recipe.verifyChecks.join(u' ')},
            {"pip-index", recipe.network.pipIndex},
            {"conda-mirror", recipe.network.condaMirror},
            {"proxy", recipe.network.proxy},
            {"verify-extension", QString::number(int(recipe.verifiesExtension))},
            {"governor", QString::number(int(recipe.isGoverned))},
            {"cores", QString::number(recipe.budget.cores)},
            {"memory", QString::number(recipe.budget.memory)},
            {"low-priority", QString::number(int(recipe.budget.hasLowPriority))},
            {"modules", recipe.modules.join(u' ')}};
}

void addEach(QList<Edit>& edits, const QString& option, const QStringList& items, const QStringList& except)
{
    for (const QString& item : items) {
        if (!except.contains(item))
            edits << Edit{option, item};
    }
}

template <class Map>
QStringList differingKeys(const Map& one, const Map& other)
{
    QStringList keys = one.keys() + other.keys();
    keys.removeDuplicates();
    keys.removeIf(
        [&](const QString& key) { return one.contains(key) == other.contains(key) && one[key] == other[key]; });
    return keys;
}

} // namespace

QList<Edit> editsBetween(const Recipe& start, const Recipe& to)
{
    const QList<Edit> first = companionEditsBetween(start, to);
    Recipe from = start;
    for (const Edit& edit : first)
        (void)editCompanion(from, edit);
    QList<Edit> edits = singleValues(to);
    edits.removeIf([same = singleValues(from)](const Edit& edit) { return same.contains(edit); });
    addEach(edits, "drop-package", from.condaPackages + from.pipPackages, to.condaPackages + to.pipPackages);
    addEach(edits, "conda-package", to.condaPackages, from.condaPackages);
    addEach(edits, "pip-package", to.pipPackages, from.pipPackages);
    for (const QString& name : differingKeys(from.provided, to.provided))
        edits << Edit::provide(name, to.provided[name]);
    for (const Patch& patch : from.torch().patches) {
        if (!findBy(to.torch().patches, &Patch::name, patch.name))
            edits << Edit{"drop-patch", patch.name};
    }
    for (const Patch& patch : to.torch().patches) {
        if (!from.torch().patches.contains(patch))
            edits << Edit{"patch", patch.name + u'\n' + patch.text};
    }
    for (const QString& id : differingKeys(from.destination, to.destination))
        edits << Edit{"destination", id + u'=' + to.destination[id]};
    for (const QString& key : differingKeys(from.slurm.request, to.slurm.request))
        edits << Edit{"slurm", key + u'=' + to.slurm.request[key]};
    if (from.slurm != to.slurm)
        edits << Edit{"slurm", QString::number(int(to.slurm.isOn))};
    const QMap<QString, bool>& known = to.torch().knownPatches;
    for (const QString& id : differingKeys(from.torch().knownPatches, known))
        edits << Edit{"known-patch", id + u'=' + (known.contains(id) ? QString::number(int(known[id])) : QString())};
    const QMap<QString, QString>& variables = to.torch().variables;
    for (const QString& name : differingKeys(from.torch().variables, variables))
        edits << (variables.contains(name) ? Edit::set(name, variables[name]) : Edit::unset(name));
    return first + edits;
}

} // namespace kiln
