#include "core/recipe/companions.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/catalog/flags.h"
#include "core/recipe/badvalue.h"

#include <QDir>

#include <algorithm>

namespace kiln {
namespace {

Package& addPackage(Recipe& recipe, const QString& name)
{
    const auto found = std::ranges::find(recipe.packages, name, &Package::name);
    if (found != recipe.packages.end())
        return *found;
    // In one order, so that the same choices make the same recipe.
    return *recipe.packages.insert(name == u"torchvision" ? 1 : recipe.packages.size(), Package{name});
}

void removePackage(Recipe& recipe, const QString& name)
{
    recipe.packages.removeIf([&](const Package& package) { return package.name == name; });
}

Result<> chooseVision(Recipe& recipe, const Edit& edit)
{
    const bool isAlone = edit.value == u"only";
    const auto on = isAlone ? true : parseSwitch(edit.value);
    if (!on)
        return badValue(edit, Tr::tr("Write 1, 0 or only."));
    *on ? void(addPackage(recipe, "torchvision")) : removePackage(recipe, "torchvision");
    if (std::exchange(recipe.buildsTorch, !isAlone) == isAlone)
        recipe.environment = isAlone ? EnvironmentKind::Existing : EnvironmentKind::Venv;
    return {};
}

Result<> editVision(Recipe& recipe, const Edit& edit)
{
    if (edit.value.isEmpty() && !recipe.package(u"torchvision"))
        return {};
    Package& vision = addPackage(recipe, "torchvision");
    if (edit.option == u"vision-source") {
        chooseSource(vision.source, edit.value);
    } else if (edit.option == u"vision-ref") {
        vision.source.ref = edit.value;
    } else if (matchesWhole(R"((v?\d{1,3}\.\d{1,3}\.\d{1,3})?)", edit.value)) {
        vision.version = Version(edit.value.mid(edit.value.startsWith(u'v') ? 1 : 0));
    } else {
        return badValue(edit, Tr::tr("Write one such as 0.21.0."));
    }
    return {};
}

/// One choice takes the place of all variables that could speak against it.
Result<> chooseNccl(Recipe& recipe, const Edit& edit)
{
    const QString& choice = edit.value;
    const bool isFolder = choice.startsWith(u'/') || choice.startsWith("~/");
    const bool isTag = matchesWhole(R"(v?2\.\d+\.\d+(-\d+)?)", choice);
    if (!isFolder && !isTag && !isUrl(choice) && !QStringList{"bundled", "none", "system"}.contains(choice))
        return badValue(edit,
                        Tr::tr("Write bundled, none, system, a folder, a tag such as v2.21.5-1, or a repository."));
    QMap<QString, QString>& variables = recipe.torch().variables;
    for (const QString& name : QStringList{"NCCL_ROOT", "NCCL_INCLUDE_DIR", "NCCL_LIB_DIR", "NCCL_VERSION"})
        variables.remove(name);
    const bool isOutside = choice != u"none" && choice != u"bundled";
    if (!isOutside)
        variables.remove("USE_STATIC_NCCL");
    variables.insert(
        {{"USE_NCCL", QString::number(int(choice != u"none"))}, {"USE_SYSTEM_NCCL", QString::number(int(isOutside))}});
    if (isFolder)
        variables.insert("NCCL_ROOT", QDir::cleanPath(choice));
    recipe.provided.remove("nccl");
    removePackage(recipe, "nccl");
    if (isTag)
        addPackage(recipe, "nccl").source.ref =
            u'v' + choice.mid(choice.startsWith(u'v') ? 1 : 0) + (choice.contains(u'-') ? QString() : QString("-1"));
    else if (isUrl(choice))
        addPackage(recipe, "nccl").source.url = choice;
    return {};
}

QList<Edit> visionEdits(const Recipe& recipe)
{
    const Package* vision = recipe.package(u"torchvision");
    if (!vision)
        return {{"torchvision", "0"}};
    return {{"torchvision", recipe.buildsTorch ? QString("1") : "only"},
            {"vision-version", vision->version.text()},
            {"vision-source", vision->source.folder + vision->source.url},
            {"vision-ref", vision->source.ref}};
}

QList<Edit> ncclEdits(const Recipe& recipe)
{
    const Package* nccl = recipe.package(u"nccl");
    if (!nccl)
        return {{"nccl", "bundled"}};
    return {{"nccl", nccl->source.url.isEmpty() ? QString("v2.0.0") : nccl->source.url},
            {"nccl-ref", nccl->source.ref}};
}

} // namespace

QStringList companionOptions()
{
    return {"torchvision", "vision-version", "vision-source", "vision-ref", "nccl", "nccl-ref", "nccl-link"};
}

Result<> editCompanion(Recipe& recipe, const Edit& edit)
{
    if (edit.option == u"torchvision")
        return chooseVision(recipe, edit);
    if (edit.option.startsWith("vision-"))
        return editVision(recipe, edit);
    if (edit.option == u"nccl")
        return chooseNccl(recipe, edit);
    if (edit.option == u"nccl-link") {
        if (edit.value != u"static" && edit.value != u"dynamic")
            return badValue(edit, Tr::tr("Write static or dynamic."));
        recipe.torch().variables.insert("USE_STATIC_NCCL", QString::number(int(edit.value == u"static")));
    } else if (recipe.package(u"nccl")) {
        addPackage(recipe, "nccl").source.ref = edit.value;
    } else if (!edit.value.isEmpty()) {
        return badValue(edit, Tr::tr("Name NCCL's repository first."));
    }
    return {};
}

QList<Edit> companionEditsBetween(const Recipe& from, const Recipe& to)
{
    QList<Edit> edits;
    for (const auto editsOf : {visionEdits, ncclEdits}) {
        if (editsOf(from) != editsOf(to))
            edits << editsOf(to);
    }
    return edits;
}

} // namespace kiln
