#include "core/recipe/recipesecrets.h"

#include "core/base/text.h"
#include "core/catalog/catalog.h"
#include "core/secrets/recognition.h"

namespace kiln {
namespace {

QString variableKey(const QString& name, const QString& reference)
{
    return "env " + name + u' ' + reference.section(u':', 1);
}

/// A build flag has to stay readable, and a password in an address has options of its own. Both are refused later.
void extractVariable(Edit& edit, Secrets& secrets)
{
    const QString name = edit.value.section(u'=', 0, 0);
    const QString value = edit.value.section(u'=', 1);
    if (!holdsSecret(name, value) || Catalog::builtIn().flag(name) || hasMatch(R"(://[^\s/]*:[^\s]*@)", value) ||
        name.endsWith("_proxy", Qt::CaseInsensitive) || hasControlCharacters(value))
        return;
    const QString reference = newSecretReference();
    secrets.insert(variableKey(name, reference), value);
    edit = Edit::set(name, reference);
}

QStringList keysWhere(const Recipe& recipe, bool (*counts)(const QString& address))
{
    QList<std::pair<QString, QString>> addresses;
    for (const Package& package : recipe.packages)
        addresses.emplaceBack("git", package.source.url);
    for (const QString& mirror : recipe.network.gitMirrors)
        addresses.emplaceBack("git", mirror.section(u'=', 1));
    if (namesUser(recipe.network.proxy))
        addresses.emplaceBack("proxy", recipe.network.proxy);
    if (namesUser(recipe.network.pipIndex))
        addresses.emplaceBack("index", recipe.network.pipIndex);
    QStringList keys;
    for (const auto& [purpose, address] : addresses) {
        if (counts(address))
            keys << secretKey(purpose, address);
    }
    for (const auto& [name, value] : recipe.torch().variables.asKeyValueRange()) {
        if (isSecretReference(value))
            keys << variableKey(name, value);
    }
    keys.removeAll(QString());
    keys.removeDuplicates();
    return keys;
}

/// These variables do what two of the options do, but only an option can keep its password apart.
Edit asOption(const Edit& edit)
{
    const QString name = edit.value.section(u'=', 0, 0);
    const QString value = edit.value.section(u'=', 1);
    if (edit.option != u"set" || splitSecret(value).secret.isEmpty())
        return edit;
    if (matchesWhole("(?i)(https?|all)_proxy", name))
        return {"proxy", value};
    return name == u"PIP_INDEX_URL" ? Edit{"pip-index", value} : edit;
}

} // namespace

QStringList secretKeysOf(const Recipe& recipe)
{
    return keysWhere(recipe, [](const QString&) { return true; });
}

QStringList neededSecretKeysOf(const Recipe& recipe)
{
    return keysWhere(recipe, namesUser);
}

QStringList secretVariablesOf(const Recipe& recipe)
{
    QStringList names;
    for (const auto& [name, value] : recipe.torch().variables.asKeyValueRange()) {
        if (isSecretReference(value) || holdsSecret(name, value))
            names << name;
    }
    return names;
}

Secrets extractSecrets(QList<Edit>& edits)
{
    const QMap<QString, QString> purposes{{"source", "git"},     {"vision-source", "git"}, {"nccl", "git"},
                                          {"git-mirror", "git"}, {"git-mirrors", "git"},   {"proxy", "proxy"},
                                          {"pip-index", "index"}};
    Secrets secrets;
    for (Edit& edit : edits) {
        edit = asOption(edit);
        if (edit.option == u"set")
            extractVariable(edit, secrets);
        if (!purposes.contains(edit.option))
            continue;
        const bool isMirror = edit.option.startsWith("git-mirror");
        QStringList words = isMirror ? edit.value.split(u' ') : QStringList{edit.value};
        for (QString& word : words) {
            const qsizetype start = isMirror ? word.indexOf(u'=') + 1 : 0;
            const SplitAddress split = splitSecret(word.mid(start));
            word = word.left(start) + split.address;
            if (!split.secret.isEmpty())
                secrets.insert(secretKey(purposes[edit.option], split.address), split.secret);
        }
        edit.value = words.join(u' ');
    }
    secrets.remove({});
    return secrets;
}

} // namespace kiln
