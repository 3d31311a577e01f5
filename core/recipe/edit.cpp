#include "core/recipe/edit.h"

#include "core/base/lists.h"
#include "core/base/names.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/catalog/catalog.h"
#include "core/recipe/architectures.h"
#include "core/recipe/badvalue.h"
#include "core/recipe/companions.h"
#include "core/recipe/placement.h"
#include "core/secrets/recognition.h"

#include <QDir>

#include <algorithm>

namespace kiln {
namespace {

template <class Enum>
Result<> assignName(Enum& member, const Edit& edit)
{
    const auto value = fromName<Enum>(edit.value);
    if (!value)
        return badChoice(edit, namesOf(member));
    member = *value;
    return {};
}

QString tidyPath(const QString& path)
{
    return path.contains("/../") ? path : QDir::cleanPath(path);
}

Result<> chooseRelease(Package& torch, const QString& text, const Catalog& catalog)
{
    if (!matchesWhole(R"(v?\d{1,3}\.\d{1,3}(\.\d{1,3}(-rc\d+)?)?)", text)) {
        return failure("bad-version", Tr::tr("\"%1\" is no PyTorch version.").arg(text),
                       Tr::tr("Write one such as 2.6.0. A branch or commit goes in the ref."));
    }
    const QString bare = text.mid(text.startsWith(u'v') ? 1 : 0);
    Version version(bare);
    if (version.length() == 2) {
        const ReleaseLine& line = catalog.lineOf(version);
        version = line.line == version ? line.releases.last() : Version(bare + ".0");
    }
    // A release candidate's tag belongs to the version that it was chosen with.
    if (torch.source.ref.startsWith(torch.version.tag() + "-rc"))
        torch.source.ref.clear();
    if (bare.contains("-rc"))
        torch.source.ref = u'v' + bare;
    torch.version = version;
    return {};
}

/// A release's tag is that release, and its branch is built as its line.
Result<> chooseRef(Package& torch, const QString& ref, const Catalog& catalog)
{
    const bool isReleaseTag = matchesWhole(R"(v\d+\.\d+\.\d+)", ref);
    const QString release = isReleaseTag ? ref : captured(R"(^release/(\d+\.\d+)$)", ref);
    return (release.isEmpty() ? Result<>() : chooseRelease(torch, release, catalog)).map([&] {
        torch.source.ref = isReleaseTag ? QString() : ref;
    });
}

tl::unexpected<Error> secretInValue(const QString& name)
{
    return failure("secret-in-value", Tr::tr("%1 holds a secret, which would be saved as text.").arg(name),
                   Tr::tr("Put the secret in a variable of its own, or set it in the build machine's environment."));
}

Result<> setVariable(Package& torch, const QString& assignment, const Catalog& catalog)
{
    if (!assignment.contains(u'=')) {
        return failure("bad-variable", Tr::tr("\"%1\" has no value.").arg(assignment),
                       Tr::tr("Write it as NAME=VALUE."));
    }
    const QString name = assignment.section(u'=', 0, 0);
    QString value = assignment.section(u'=', 1);
    if (hasMatch(R"((?:://|^)[\w.%+-]+:(?!\d+/)[^\s@]+@[\w.-]+(?:[:/\s]|$))", value) &&
        (value.contains("://") || name.endsWith("_proxy", Qt::CaseInsensitive))) {
        return failure(
            "secret-in-url", Tr::tr("%1 holds a password, which would be saved as text.").arg(name),
            Tr::tr("Give the address as the proxy or the pip index, or set it in the target's own environment."));
    }
    // Any other variable's secret has been moved to the keychain by whoever made the edit.
    if (catalog.flag(name) && holdsSecret(name, value))
        return secretInValue(name);
    // Some of PyTorch's tests accept only 1 and 0.
    const Flag* flag = catalog.flag(name);
    if (const auto on = parseSwitch(value); on && flag && flag->type == FlagType::Switch)
        value = QString::number(int(*on));
    if (flag && flag->type == FlagType::Architectures) {
        const auto numbers = normaliseArchitectures(value, catalog);
        if (!numbers)
            return failure(numbers);
        value = *numbers;
    }
    torch.variables.insert(name, value);
    return {};
}

Result<> appendToVariable(Package& torch, const QString& assignment, const Catalog& catalog)
{
    const QString name = assignment.section(u'=', 0, 0);
    // PyTorch gives CFLAGS to C++ only while CXXFLAGS is unset.
    const QString before =
        torch.variables.value(name, name == u"CXXFLAGS" ? torch.variables.value("CFLAGS") : QString());
    const QString added = assignment.section(u'=', 1);
    if (holdsSecret(name, added) || isSecretReference(before))
        return secretInValue(name);
    return before.contains(added) && torch.variables.contains(name)
               ? Result<>()
               : setVariable(torch, name + u'=' + (before + u' ' + added).trimmed(), catalog);
}

/// Takes back what was appended, and with the last of it the variable itself.
void removeFromVariable(Package& torch, const QString& assignment)
{
    const QString name = assignment.section(u'=', 0, 0);
    const QString before = torch.variables.value(name);
    const QString rest =
        QString(u' ' + before + u' ').replace(u' ' + assignment.section(u'=', 1) + u' ', " ").trimmed();
    if (rest.isEmpty() && !before.isEmpty())
        torch.variables.remove(name);
    else if (!rest.isEmpty())
        torch.variables.insert(name, rest);
}

/// "cuda=12.8"; "cuda" alone takes the usual version, and "cuda=" takes it back.
Result<> provide(Recipe& recipe, const QString& assignment, const Catalog& catalog)
{
    const QString name = assignment.section(u'=', 0, 0);
    const QString version = assignment.section(u'=', 1);
    const Providable* providable = findBy(catalog.providables, &Providable::name, name);
    if (!matchesWhole(R"((\d+(\.\d+)*)?)", version))
        return failure("bad-choice", Tr::tr("\"%1\" is no version.").arg(version), Tr::tr("Write it like cuda=12.8."));
    if (assignment.endsWith(u'='))
        recipe.provided.remove(name);
    else
        recipe.provided.insert(name, version.isEmpty() && providable ? providable->versions.first() : Version(version));
    return {};
}

Result<> assignSwitch(bool& member, const Edit& edit)
{
    const auto on = parseSwitch(edit.value);
    if (!on)
        return badValue(edit, Tr::tr("Write 1 or 0."));
    member = *on;
    return {};
}

/// "1" or "0"; "auto" leaves it to the defaults.
Result<> chooseTriton(Recipe& recipe, const Edit& edit)
{
    const auto on = parseSwitch(edit.value);
    if (!on && edit.value != u"auto")
        return badValue(edit, Tr::tr("Write 1, 0 or auto."));
    recipe.withTriton = on == true;
    recipe.withoutTriton = on == false;
    return {};
}

QString* textMember(Recipe& recipe, const QString& option)
{
    const QMap<QString, QString*> members{{"goal", &recipe.goal},
                                          {"pip-index", &recipe.network.pipIndex},
                                          {"conda-mirror", &recipe.network.condaMirror},
                                          {"proxy", &recipe.network.proxy}};
    return members.value(option);
}

Result<> assignNumber(int& member, const Edit& edit)
{
    if (!matchesWhole(R"(\d{1,9})", edit.value))
        return badValue(edit, Tr::tr("Write a whole number."));
    member = edit.value.toInt();
    return {};
}

Result<> assignMemory(qint64& member, const Edit& edit)
{
    const auto size = edit.value.isEmpty() || edit.value == u"0" ? 0 : parseSize(edit.value);
    if (!size || (*size != 0 && *size < 16 * mebibyte))
        return badValue(edit, Tr::tr("Write a size such as 12G, or 0 for all that is free."));
    member = *size;
    return {};
}

/// "FROM=TO"; "FROM=" takes it back.
void setMirror(Network& network, const QString& mirror)
{
    network.gitMirrors.removeIf(
        [&](const QString& other) { return other.startsWith(mirror.section(u'=', 0, 0) + u'='); });
    if (!mirror.endsWith(u'='))
        network.gitMirrors << mirror;
}

/// Its name, a line feed and its text. One of the same name is replaced in its place.
void setPatch(Package& package, const QString& nameAndText)
{
    const Patch patch{nameAndText.section(u'\n', 0, 0), nameAndText.section(u'\n', 1)};
    const auto same = std::ranges::find(package.patches, patch.name, &Patch::name);
    (same == package.patches.end() ? package.patches.emplaceBack() : *same) = patch;
}

Result<> dropPatch(Package& package, const QString& name)
{
    if (package.patches.removeIf([&](const Patch& patch) { return patch.name == name; }) == 0)
        return failure("bad-patch", Tr::tr("The recipe has no patch \"%1\".").arg(name),
                       Tr::tr("Give its file's name, without a folder."));
    return {};
}

/// "ID=1" or "ID=0"; "ID=" leaves it to the catalogue.
Result<> chooseKnownPatch(Package& package, const QString& choice, const Catalog& catalog)
{
    const QString id = choice.section(u'=', 0, 0);
    if (!findBy(catalog.knownPatches, &KnownPatch::id, id))
        return failure("bad-patch", Tr::tr("There is no known fix \"%1\".").arg(id),
                       Tr::tr("`torchkiln-cli check` names those for this build."));
    package.knownPatches.remove(id);
    return choice.endsWith(u'=') ? Result<>()
                                 : assignSwitch(package.knownPatches[id],
                                                {id, choice.contains(u'=') ? choice.section(u'=', 1) : QString("1")});
}

Result<> apply(Recipe& recipe, const Edit& edit, const Catalog& catalog)
{
    // A package may be named like a secret, so only an address is looked at.
    if (edit.option.endsWith("-package") && edit.option != u"drop-package" && edit.value.contains("://") &&
        holdsSecret(edit.value)) {
        return failure("secret-in-url", Tr::tr("The address holds a password, which would be saved as text."),
                       Tr::tr("Leave it out."));
    }
    if (companionOptions().contains(edit.option))
        return editCompanion(recipe, edit);
    Package& torch = recipe.torch();
    if (edit.option == u"torch")
        return chooseRelease(torch, edit.value, catalog);
    if (edit.option == u"ref")
        return chooseRef(torch, edit.value, catalog);
    if (edit.option == u"set")
        return setVariable(torch, edit.value, catalog);
    if (edit.option == u"append")
        return appendToVariable(torch, edit.value, catalog);
    if (edit.option == u"provide")
        return provide(recipe, edit.value, catalog);
    if (edit.option == u"triton")
        return chooseTriton(recipe, edit);
    if (edit.option == u"defaults")
        return assignName(recipe.defaults, edit);
    if (edit.option == u"fresh-build")
        return assignNumber(recipe.freshBuild, edit);
    if (edit.option == u"redetect")
        return assignNumber(recipe.redetect, edit);
    if (edit.option == u"fresh-clone")
        return assignNumber(torch.source.freshClone, edit);
    if (edit.option == u"archive")
        return assignSwitch(torch.source.isArchive, edit);
    if (edit.option == u"drop-patch")
        return dropPatch(torch, edit.value);
    if (edit.option == u"known-patch")
        return chooseKnownPatch(torch, edit.value, catalog);
    if (edit.option == u"verify-extension")
        return assignSwitch(recipe.verifiesExtension, edit);
    if (edit.option == u"governor")
        return assignSwitch(recipe.isGoverned, edit);
    if (edit.option == u"cores")
        return assignNumber(recipe.budget.cores, edit.value.isEmpty() ? Edit{edit.option, "0"} : edit);
    if (edit.option == u"memory")
        return assignMemory(recipe.budget.memory, edit);
    if (edit.option == u"low-priority")
        return assignSwitch(recipe.budget.hasLowPriority, edit);
    if (edit.option == u"slurm")
        return editSlurm(recipe.slurm, edit.value);
    if (edit.option == u"destination")
        return editDestination(recipe.destination, edit.value, catalog);
    if (edit.option == u"env")
        return assignName(recipe.environment, edit);
    if (edit.option == u"output")
        return assignName(recipe.output, edit);

    if (edit.option == u"unset") {
        torch.variables.remove(edit.value);
    } else if (edit.option == u"remove") {
        removeFromVariable(torch, edit.value);
    } else if (edit.option == u"source") {
        chooseSource(torch.source, edit.value);
    } else if (edit.option == u"modules") {
        recipe.modules = moduleNames(edit.value);
    } else if (edit.option == u"verify-checks") {
        recipe.verifyChecks = QString(edit.value).replace(u',', u' ').simplified().split(u' ', Qt::SkipEmptyParts);
    } else if (edit.option == u"patch") {
        setPatch(torch, edit.value);
    } else if (edit.option == u"git-mirror") {
        setMirror(recipe.network, edit.value);
    } else if (edit.option == u"git-mirrors") {
        recipe.network.gitMirrors = edit.value.split(u' ', Qt::SkipEmptyParts);
    } else if (QString* member = textMember(recipe, edit.option)) {
        *member = edit.value;
    } else if (edit.option == u"python") {
        // The packages were meant for the earlier Python's environment.
        if (std::exchange(recipe.python, edit.value) != edit.value)
            recipe.condaPackages.clear();
        if (!edit.value.isEmpty())
            recipe.provided.remove("python");
    } else if (edit.option == u"work-dir") {
        recipe.workFolder = tidyPath(edit.value);
    } else if (edit.option == u"conda-package") {
        dropPackage(recipe.condaPackages, edit.value) << edit.value;
    } else if (edit.option == u"pip-package") {
        dropPackage(recipe.pipPackages, edit.value) << edit.value;
    } else if (edit.option == u"drop-package") {
        dropPackage(recipe.condaPackages, edit.value);
        dropPackage(recipe.pipPackages, edit.value);
    } else {
        return failure("bad-edit", Tr::tr("A recipe has no \"%1\".").arg(edit.option));
    }
    return {};
}

} // namespace

QStringList editOptions()
{
    return companionOptions() + QStringList{"verify-extension",
                                            "verify-checks",
                                            "defaults",
                                            "goal",
                                            "torch",
                                            "source",
                                            "ref",
                                            "archive",
                                            "fresh-clone",
                                            "drop-patch",
                                            "patch",
                                            "known-patch",
                                            "git-mirror",
                                            "work-dir",
                                            "python",
                                            "env",
                                            "drop-package",
                                            "conda-package",
                                            "pip-package",
                                            "fresh-build",
                                            "redetect",
                                            "provide",
                                            "triton",
                                            "pip-index",
                                            "conda-mirror",
                                            "proxy",
                                            "output",
                                            "unset",
                                            "set",
                                            "append",
                                            "remove",
                                            "destination",
                                            "slurm",
                                            "modules",
                                            "governor",
                                            "cores",
                                            "memory",
                                            "low-priority"};
}

QStringList& dropPackage(QStringList& packages, const QString& requirement)
{
    const auto nameIn = [](const QString& text) {
        return captured(R"(^([\w.-]+))", text).toLower().replace(u'_', u'-');
    };
    packages.removeIf([&](const QString& other) { return nameIn(other) == nameIn(requirement); });
    return packages;
}

void chooseSource(Source& source, const QString& place)
{
    const bool isLocalArchive = place.startsWith(u'/') && isArchiveName(place);
    source.url = isLocalArchive ? "file://" + place : isUrl(place) ? place : QString();
    source.folder = source.url.isEmpty() ? tidyPath(place) : QString();
}

bool isArchiveName(const QString& source)
{
    return hasMatch(R"(\.(tar|tar\.gz|tgz|tar\.xz|tar\.bz2)$)", source);
}

bool isUrl(const QString& source)
{
    return matchesWhole(R"([A-Za-z][A-Za-z0-9+.-]*://.+|[\w.-]+@[\w.-]+:.+)", source);
}

Result<Recipe> edited(Recipe recipe, const QList<Edit>& edits, const Catalog& catalog)
{
    for (const Edit& edit : edits) {
        if (const auto applied = apply(recipe, edit, catalog); !applied)
            return failure(applied);
    }
    return validate(recipe, catalog).map([&] { return recipe; });
}

} // namespace kiln
