#include "core/recipe/edit.h"

#include "core/base/names.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/catalog/catalog.h"
#include "core/recipe/architectures.h"

#include <QDir>

namespace kiln {
namespace {

template <class Enum>
Result<> assignName(Enum& member, const Edit& edit)
{
    const auto value = fromName<Enum>(edit.value);
    if (!value) {
        return failure("bad-choice", Tr::tr("\"%1\" is no value for %2.").arg(edit.value, edit.option),
                       Tr::tr("Choose one of: %1.").arg(namesOf(member).join(", ")));
    }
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
    if (torch.source.ref.startsWith(u'v' + torch.version.text() + "-rc"))
        torch.source.ref.clear();
    if (bare.contains("-rc"))
        torch.source.ref = u'v' + bare;
    torch.version = version;
    return {};
}

Result<> setVariable(Package& torch, const QString& assignment, const Catalog& catalog)
{
    if (!assignment.contains(u'=')) {
        return failure("bad-variable", Tr::tr("\"%1\" has no value.").arg(assignment), Tr::tr("Write it as NAME=VALUE."));
    }
    const QString name = assignment.section(u'=', 0, 0);
    QString value = assignment.section(u'=', 1);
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

void addCondaPackage(Recipe& recipe, const QString& package)
{
    const QString namePattern = R"(^([\w.-]+))";
    recipe.condaPackages.removeIf(
        [&](const QString& other) { return captured(namePattern, other) == captured(namePattern, package); });
    recipe.condaPackages << package;
}

Result<> apply(Recipe& recipe, const Edit& edit, const Catalog& catalog)
{
    Package& torch = recipe.torch();
    if (edit.option == u"torch")
        return chooseRelease(torch, edit.value, catalog);
    if (edit.option == u"set")
        return setVariable(torch, edit.value, catalog);
    if (edit.option == u"env")
        return assignName(recipe.environment, edit);
    if (edit.option == u"output")
        return assignName(recipe.output, edit);

    if (edit.option == u"unset") {
        torch.variables.remove(edit.value);
    } else if (edit.option == u"source") {
        torch.source.url = isUrl(edit.value) ? edit.value : QString();
        torch.source.folder = isUrl(edit.value) ? QString() : tidyPath(edit.value);
    } else if (edit.option == u"ref") {
        torch.source.ref = edit.value;
    } else if (edit.option == u"python") {
        // The packages were meant for the earlier Python's environment.
        if (std::exchange(recipe.python, edit.value) != edit.value)
            recipe.condaPackages.clear();
    } else if (edit.option == u"work-dir") {
        recipe.workFolder = tidyPath(edit.value);
    } else if (edit.option == u"conda-package") {
        addCondaPackage(recipe, edit.value);
    } else {
        return failure("bad-edit", Tr::tr("A recipe has no \"%1\".").arg(edit.option));
    }
    return {};
}

Result<> validateVariable(const QString& name, const QString& value, const Catalog& catalog)
{
    if (!matchesWhole(R"([A-Za-z_][A-Za-z0-9_]*)", name)) {
        return failure("bad-variable", Tr::tr("\"%1\" cannot be a variable's name.").arg(name),
                       Tr::tr("Use letters, digits and underscores."));
    }
    const Flag* flag = catalog.flag(name);
    if (!flag || value.isEmpty())
        return {};
    const auto refuse = [&](const QString& advice) {
        return failure("bad-value", Tr::tr("%1 cannot be \"%2\".").arg(name, value), advice);
    };
    if (flag->type == FlagType::Switch && !parseSwitch(value))
        return refuse(Tr::tr("Write 1 or 0."));
    if (flag->type == FlagType::Number && !matchesWhole(R"(\d{1,9})", value))
        return refuse(Tr::tr("Write a whole number."));
    if (name == u"MAX_JOBS" && value.toInt() == 0)
        return refuse(Tr::tr("To ninja, 0 means no limit at all. Write 1 or more."));
    return {};
}

Result<> validateSource(const Source& source)
{
    if (source.url.startsWith(u'-') || !matchesWhole(R"((?!-)[^\s:~^?*\[\\]*)", source.ref)) {
        return failure("bad-source", Tr::tr("\"%1\" is no repository, tag, branch or commit.")
                                         .arg(source.url.startsWith(u'-') ? source.url : source.ref),
                       Tr::tr("Check its spelling."));
    }
    if (matchesWhole(R"((?i)https?://[^/]*:[^/]*@.*)", source.url)) {
        return failure("secret-in-url", Tr::tr("The repository's address holds a password, which would be saved as text."),
                       Tr::tr("Leave it out, and give it as the token, which goes in the keychain."));
    }
    return {};
}

} // namespace

bool isUrl(const QString& source)
{
    return matchesWhole(R"([A-Za-z][A-Za-z0-9+.-]*://.+|[\w.-]+@[\w.-]+:.+)", source);
}

Result<> validate(const Recipe& recipe, const Catalog& catalog)
{
    if (recipe.packages.isEmpty() || recipe.torch().name != u"torch")
        return failure("bad-recipe", Tr::tr("The recipe's first package is not torch."));
    const Package& torch = recipe.torch();
    if (torch.version && torch.version < catalog.lines.first().line) {
        return failure("bad-version", Tr::tr("PyTorch %1 is too old for TorchKiln.").arg(torch.version.text()),
                       Tr::tr("Choose %1 or later.").arg(catalog.lines.first().line.text()));
    }
    const QStringList texts = QStringList{recipe.workFolder, recipe.python, torch.source.folder, torch.source.url} +
                              recipe.condaPackages + torch.variables.values();
    for (const QString& text : texts) {
        if (hasControlCharacters(text)) {
            return failure("bad-value", Tr::tr("\"%1\" holds a line break or another control character.").arg(text.simplified()),
                           Tr::tr("Write it on one line."));
        }
    }
    for (const QString& folder : {recipe.workFolder, torch.source.folder.isEmpty() ? "/" : torch.source.folder}) {
        if (!folder.startsWith(u'/') && !folder.startsWith("~/"))
            return failure("bad-path", Tr::tr("\"%1\" is no full path.").arg(folder), Tr::tr("Begin it with / or ~/."));
    }
    for (const auto& [name, value] : torch.variables.asKeyValueRange()) {
        if (auto valid = validateVariable(name, value, catalog); !valid)
            return valid;
    }
    return validateSource(torch.source);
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
