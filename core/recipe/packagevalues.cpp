#include "core/recipe/customvalues.h"

#include "core/base/text.h"

#include <QDir>

namespace kiln {
namespace {

Package& addPackage(Recipe& recipe, const QString& name, const Catalog& catalog)
{
    if (!recipe.package(name)) {
        recipe.packages << Package{name};
        // In one order, so that the same choices make the same recipe.
        const auto rank = [&](const Package& package) {
            const PackageSpec* spec = catalog.package(package.name);
            return spec ? spec - catalog.packages.constData() : catalog.packages.size();
        };
        std::stable_sort(recipe.packages.begin() + 1, recipe.packages.end(),
                         [&](const Package& one, const Package& other) { return rank(one) < rank(other); });
    }
    return *std::ranges::find(recipe.packages, name, &Package::name);
}

void removePackage(Recipe& recipe, const QString& name)
{
    recipe.packages.removeIf([&](const Package& package) { return package.name == name; });
}

/// Building against an installed torch needs its environment.
void setBuildsTorch(Recipe& recipe, bool buildsTorch)
{
    if (std::exchange(recipe.buildsTorch, buildsTorch) != buildsTorch)
        recipe.environment = buildsTorch ? EnvironmentKind::Venv : EnvironmentKind::Existing;
}

Result<> choosePackage(const QString& name, Recipe& recipe, const Edit& edit, const Catalog& catalog)
{
    const bool isAlone = edit.value == u"only";
    const auto on = parseSwitch(edit.value);
    if (!on && !isAlone)
        return badValue(edit, Tr::tr("Write 1, 0 or only."));
    if (on == false) {
        removePackage(recipe, name);
        setBuildsTorch(recipe, recipe.buildsTorch || !recipe.hasExtension());
    } else {
        addPackage(recipe, name, catalog);
        setBuildsTorch(recipe, !isAlone);
    }
    return {};
}

Result<> choosePackageVersion(Package& package, const Edit& edit)
{
    if (!matchesWhole(R"((v?\d{1,3}\.\d{1,3}\.\d{1,3})?)", edit.value))
        return badValue(edit, Tr::tr("Write one such as 0.21.0."));
    package.version = Version(edit.value.mid(edit.value.startsWith(u'v') ? 1 : 0));
    return {};
}

/// Giving one a value also adds the package to the build.
OptionValue packageDetail(const QString& name, const QString& syntax, Result<> (*assignTo)(Package&, const Edit&),
                          QString (*textOf)(const Package&))
{
    const auto set = [=](Recipe& recipe, const Edit& edit, const Catalog& catalog) -> Result<> {
        if (edit.value.isEmpty() && !recipe.package(name))
            return {};
        return assignTo(addPackage(recipe, name, catalog), edit);
    };
    const auto get = [=](const Recipe& recipe) {
        const Package* package = recipe.package(name);
        return textsOf(package ? textOf(*package) : QString());
    };
    return {syntax, set, get};
}

/// One choice takes the place of all variables that could speak against it.
Result<> chooseNccl(Recipe& recipe, const Edit& edit, const Catalog& catalog)
{
    const QString& choice = edit.value;
    const bool isFolder = choice.startsWith(u'/') || choice.startsWith("~/");
    const bool isTag = matchesWhole(R"(v?2\.\d+\.\d+(-\d+)?)", choice);
    if (!isFolder && !isTag && !isUrl(choice) && !QStringList{"bundled", "none", "system", "upstream"}.contains(choice))
        return badValue(
            edit, Tr::tr("Write bundled, none, system, upstream, a folder, a tag such as v2.21.5-1, or a repository."));
    QMap<QString, QString>& variables = recipe.torch().variables;
    for (const QString& name : ncclLocationVariables())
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
        addPackage(recipe, "nccl", catalog).source.ref =
            u'v' + choice.mid(choice.startsWith(u'v') ? 1 : 0) + (choice.contains(u'-') ? QString() : QString("-1"));
    else if (isUrl(choice))
        addPackage(recipe, "nccl", catalog).source.url = choice;
    else if (choice == u"upstream")
        addPackage(recipe, "nccl", catalog);
    return {};
}

/// Empty unless NCCL is built. The other choices are only variables.
QString ncclChoiceOf(const Recipe& recipe)
{
    const Package* nccl = recipe.package(u"nccl");
    if (!nccl)
        return {};
    if (!nccl->source.url.isEmpty())
        return nccl->source.url;
    return matchesWhole(R"(v2\.\d+\.\d+-\d+)", nccl->source.ref) ? nccl->source.ref : "upstream";
}

} // namespace

OptionValue packageValue(const QString& name)
{
    const auto get = [name](const Recipe& recipe) -> QStringList {
        if (!recipe.package(name))
            return {"0"};
        return {recipe.buildsTorch ? QString("1") : QString("only")};
    };
    return {
        .syntax = "1|0|only", .set = std::bind_front(choosePackage, name), .get = get, .choices = {"0", "1", "only"}};
}

OptionValue packageVersionValue(const QString& name)
{
    return packageDetail(name, "VERSION", choosePackageVersion,
                         [](const Package& package) { return package.version.text(); });
}

OptionValue packageSourceValue(const QString& name)
{
    const auto set = [](Package& package, const Edit& edit) {
        chooseSource(package.source, edit.value);
        return Result<>();
    };
    return packageDetail(name, "DIR|URL", set, [](const Package& package) { return placeOf(package.source); });
}

OptionValue packageRefValue(const QString& name)
{
    return packageDetail(
        name, "REF", [](Package& package, const Edit& edit) { return assign(package.source.ref, edit); },
        [](const Package& package) { return package.source.ref; });
}

OptionValue ncclValue()
{
    const auto edits = [](const Recipe& from, const Recipe& to) -> QList<Edit> {
        const Package* before = from.package(u"nccl");
        const Package* after = to.package(u"nccl");
        if (before && !after)
            return {{"nccl", "bundled"}};
        if (after && (!before || before->source.url != after->source.url))
            return {{"nccl", ncclChoiceOf(to)}};
        return {};
    };
    return {"bundled|none|system|upstream|DIR|TAG|URL", chooseNccl,
            [](const Recipe& recipe) { return textsOf(ncclChoiceOf(recipe)); }, edits};
}

OptionValue ncclRefValue()
{
    OptionValue value = packageRefValue("nccl");
    value.set = [set = value.set](Recipe& recipe, const Edit& edit, const Catalog& catalog) -> Result<> {
        if (!recipe.package(u"nccl") && !edit.value.isEmpty())
            return badValue(edit, Tr::tr("Name NCCL's repository first."));
        return set(recipe, edit, catalog);
    };
    return value;
}

OptionValue ncclLinkValue()
{
    const auto set = [](Recipe& recipe, const Edit& edit, const Catalog&) -> Result<> {
        if (edit.value != u"static" && edit.value != u"dynamic")
            return badValue(edit, Tr::tr("Write static or dynamic."));
        recipe.torch().variables.insert("USE_STATIC_NCCL", QString::number(int(edit.value == u"static")));
        return {};
    };
    return {"static|dynamic", set};
}

QStringList ncclLocationVariables()
{
    return {"NCCL_ROOT", "NCCL_INCLUDE_DIR", "NCCL_LIB_DIR", "NCCL_VERSION"};
}

} // namespace kiln
