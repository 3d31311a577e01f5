#include "core/base/lists.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/catalog/catalog.h"
#include "core/recipe/patch.h"
#include "core/recipe/placement.h"

namespace kiln {
namespace {

bool holdsPassword(const QString& url)
{
    return matchesWhole(R"(\w+://[^/]*:[^/]*@.*)", url);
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
        return failure("bad-source",
                       Tr::tr("\"%1\" is no repository, tag, branch or commit.")
                           .arg(source.url.startsWith(u'-') ? source.url : source.ref),
                       Tr::tr("Check its spelling."));
    }
    if (holdsPassword(source.url)) {
        return failure("secret-in-url",
                       Tr::tr("The repository's address holds a password, which would be saved as text."),
                       Tr::tr("Leave it out, and give it as the token, which goes in the keychain."));
    }
    return {};
}

Result<> validateNetwork(const Network& network)
{
    for (const QString& url : {network.pipIndex, network.condaMirror, network.proxy}) {
        if (!matchesWhole(R"(|[a-z][a-z0-9]*://[^\s\p{Cc}]+)", url))
            return failure("bad-url", Tr::tr("\"%1\" is no address.").arg(url),
                           Tr::tr("Begin it with https:// or http://."));
        if (holdsPassword(url)) {
            return failure("secret-in-url", Tr::tr("The address holds a password, which would be saved as text."),
                           Tr::tr("Set it in the target's own environment instead, which the build inherits."));
        }
    }
    for (const QString& mirror : network.gitMirrors) {
        const QString to = mirror.section(u'=', 1);
        if (holdsPassword(mirror.section(u'=', 0, 0)) || holdsPassword(to))
            return failure("secret-in-url",
                           Tr::tr("A mirror's address holds a password, which would be saved as text."),
                           Tr::tr("Leave it out."));
        if (!matchesWhole(R"([^\s\p{Cc}=]+=[^\s\p{Cc}=]+)", mirror) || !isUrl(to + u'x'))
            return failure("bad-url", Tr::tr("\"%1\" is no mirror.").arg(mirror.simplified()),
                           Tr::tr("Write it like https://github.com/=https://mirror.example.org/github/"));
    }
    return {};
}

template <class T>
tl::unexpected<Error> notOneOf(const QString& given, const QList<T>& choices, QString T::*name)
{
    QStringList names;
    for (const T& choice : choices)
        names << choice.*name;
    return failure("bad-choice", Tr::tr("\"%1\" is not known.").arg(given),
                   Tr::tr("Choose one of: %1.").arg(names.join(", ")));
}

Result<> validateChoices(const Recipe& recipe, const Catalog& catalog)
{
    if (!recipe.goal.isEmpty() && !findBy(catalog.goals, &Goal::id, recipe.goal))
        return notOneOf(recipe.goal, catalog.goals, &Goal::id);
    for (const auto& [name, version] : recipe.provided.asKeyValueRange()) {
        if (!version || !findBy(catalog.providables, &Providable::name, name))
            return notOneOf(name, catalog.providables, &Providable::name);
    }
    for (const QString& check : recipe.verifyChecks) {
        if (!catalog.verificationChecks.contains(check))
            return failure("bad-choice", Tr::tr("Unknown verification check: \"%1\".").arg(check),
                           Tr::tr("Choose one of: %1.").arg(catalog.verificationChecks.join(", ")));
    }
    const Version cuda = recipe.provided.value("cuda");
    if (cuda && cuda.part(0) < 12 && !findBy(catalog.installers, &CudaInstaller::cuda, cuda)) {
        return failure("bad-choice", Tr::tr("CUDA %1 cannot be provided.").arg(cuda.text()),
                       Tr::tr("Install it yourself, and set CUDA_HOME."));
    }
    for (const QString& package : recipe.condaPackages) {
        if (!matchesWhole(R"(\w.*)", package))
            return failure("bad-choice", Tr::tr("\"%1\" is no conda package.").arg(package));
    }
    for (const QString& package : recipe.pipPackages) {
        if (!matchesWhole(R"(\w[\w.\[\],-]*([<>=!~][\w.*+<>=!~,]+)?)", package))
            return failure("bad-choice", Tr::tr("\"%1\" is no requirement for pip.").arg(package),
                           Tr::tr("Write a name and perhaps versions, like numpy<2."));
    }
    return {};
}

/// Well above real use. Checked first, so that no pattern meets an endless text.
Result<> validateSizes(const Recipe& recipe)
{
    constexpr qsizetype mostItems = 500;
    constexpr qsizetype longestText = 64 * kibibyte;
    constexpr qsizetype mostText = 12 * mebibyte;
    const Network& network = recipe.network;
    QList<QStringList> lists{recipe.condaPackages,
                             recipe.pipPackages,
                             recipe.modules,
                             recipe.verifyChecks,
                             network.gitMirrors,
                             recipe.slurm.request.values(),
                             recipe.destination.values(),
                             {recipe.workFolder, recipe.python, network.pipIndex, network.condaMirror, network.proxy}};
    qsizetype total = 0;
    qsizetype items = recipe.packages.size();
    for (const Package& package : recipe.packages) {
        lists << package.variables.keys() << package.variables.values()
              << QStringList{package.source.folder, package.source.url, package.source.ref};
        items = std::max(items, package.patches.size());
        for (const Patch& patch : package.patches)
            total += patch.text.size();
    }
    for (const QStringList& list : lists) {
        items = std::max(items, list.size());
        for (const QString& text : list) {
            total += text.size();
            if (text.size() > longestText)
                return failure("recipe-too-large",
                               Tr::tr("\"%1…\" is longer than %2 characters.")
                                   .arg(text.left(40).simplified(), QString::number(longestText)),
                               Tr::tr("Shorten it."));
        }
    }
    if (items > mostItems)
        return failure(
            "recipe-too-large",
            Tr::tr("The recipe has more than %1 variables, packages, modules, mirrors or patches.").arg(mostItems),
            Tr::tr("Leave some out."));
    if (total > mostText)
        return failure("recipe-too-large",
                       Tr::tr("The recipe and its patches are larger than %1.").arg(sizeText(mostText)),
                       Tr::tr("Commit the patches to a branch, and build that."));
    return {};
}

} // namespace

Result<> validate(const Recipe& recipe, const Catalog& catalog)
{
    if (recipe.packages.isEmpty() || recipe.torch().name != u"torch")
        return failure("bad-recipe", Tr::tr("The recipe's first package is not torch."));
    if (auto valid = validateSizes(recipe); !valid)
        return valid;
    const Package& torch = recipe.torch();
    if (torch.version && torch.version < catalog.lines.first().line) {
        return failure("bad-version", Tr::tr("PyTorch %1 is too old for TorchKiln.").arg(torch.version.text()),
                       Tr::tr("Choose %1 or later.").arg(catalog.lines.first().line.text()));
    }
    const QStringList texts = QStringList{recipe.workFolder, recipe.python, torch.source.folder, torch.source.url} +
                              recipe.condaPackages + torch.variables.values();
    for (const QString& text : texts) {
        if (hasControlCharacters(text)) {
            return failure("bad-value",
                           Tr::tr("\"%1\" holds a line break or another control character.").arg(text.simplified()),
                           Tr::tr("Write it on one line."));
        }
    }
    for (const QString& folder : {recipe.workFolder, torch.source.folder.isEmpty() ? "/" : torch.source.folder}) {
        if (!folder.startsWith(u'/') && !folder.startsWith("~/"))
            return failure("bad-path", Tr::tr("\"%1\" is no full path.").arg(folder), Tr::tr("Begin it with / or ~/."));
    }
    if (recipe.workFolder.contains(u':'))
        return failure("bad-path", Tr::tr("A folder with a colon cannot be on the PATH."),
                       Tr::tr("Choose another work folder."));
    for (const auto& [name, value] : torch.variables.asKeyValueRange()) {
        if (auto valid = validateVariable(name, value, catalog); !valid)
            return valid;
    }
    if (!recipe.buildsTorch && !recipe.package(u"torchvision"))
        return failure("bad-recipe", Tr::tr("The recipe builds neither torch nor torchvision."));
    for (const Package& other : recipe.packages.mid(1)) {
        const QString& folder = other.source.folder;
        if (hasControlCharacters(folder + other.source.url) ||
            !(folder.isEmpty() || folder.startsWith(u'/') || folder.startsWith("~/")))
            return failure("bad-path", Tr::tr("\"%1\" is no full path.").arg((folder + other.source.url).simplified()),
                           Tr::tr("Begin it with / or ~/."));
        if (auto valid = validateSource(other.source); !valid)
            return valid;
    }
    for (const Patch& patch : torch.patches) {
        if (auto valid = validatePatch(patch); !valid)
            return valid;
    }
    return validateSource(torch.source)
        .and_then([&] { return validateNetwork(recipe.network); })
        .and_then([&] { return validateChoices(recipe, catalog); })
        .and_then([&] { return validatePlacement(recipe, catalog); });
}

} // namespace kiln
