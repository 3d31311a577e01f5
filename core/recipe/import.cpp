#include "core/recipe/import.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/catalog/catalog.h"
#include "core/recipe/recipesecrets.h"
#include "core/recipe/shelltext.h"
#include "core/secrets/recognition.h"

#include <QSet>
#include <QStringDecoder>

#include <algorithm>

namespace kiln {
namespace {

constexpr qsizetype longestPaste = mebibyte;
constexpr qsizetype longestPastedLine = 16 * kibibyte;
/// Each is checked against all that came before it.
constexpr int mostSettings = 1000;
constexpr qsizetype mostExpanded = 2 * mebibyte;

bool isAssignment(const ShellWord& word)
{
    return matchesWhole(R"((?s)[A-Za-z_]\w*\+?=.*)", word.text);
}

QString versionOfTag(const QString& tag)
{
    return captured(R"(^(?:refs/)?(?:tags/)?v?(\d+\.\d+\.\d+(?:-rc\d+)?)$)", tag);
}

/// Follows a recipe command by command, as far as that can be done without a shell.
class Importer {
public:
    Importer(const QString& paste, const Catalog& catalog) : m_catalog(catalog)
    {
        m_recipe.workFolder = "/";
        for (const Pitfall& pitfall : catalog.pitfalls) {
            if (hasMatch(pitfall.recipePattern, paste))
                m_pitfalls << &pitfall;
        }
    }

    bool isOverwhelmed() const { return m_settings > mostSettings || m_expanded > mostExpanded; }

    void readLine(const PastedLine& line)
    {
        m_line = line;
        if (line.text.size() > longestPastedLine) {
            m_line.text = line.text.left(80) + "…";
            return skip(Tr::tr("The line is longer than %1 characters.").arg(longestPastedLine));
        }
        QString substituted;
        for (CommandReader reader(line.text); !reader.atEnd();) {
            const QList<ShellWord> words = reader.next(m_variables);
            for (const ShellWord& word : words)
                substituted += word.text + u' ';
            substituted += u'\n';
            readCommand(words);
        }
        m_expanded += substituted.size();
        for (const Pitfall* pitfall : m_pitfalls) {
            if (hasMatch(pitfall->linePattern, substituted.left(4 * kibibyte)))
                m_result.advice << Remark{line.number, line.text, pitfall->advice, pitfall->id};
        }
    }

    ImportedRecipe finish()
    {
        // A recipe that names no tag often still names the version of its wheel.
        const QString built =
            captured(R"(^(\d+\.\d+\.\d+))", m_recipe.torch().variables.value("PYTORCH_BUILD_VERSION"));
        if (!m_recipe.torch().version && !built.isEmpty())
            add({"torch", built});
        return m_result;
    }

private:
    void skip(const QString& reason)
    {
        if (m_result.skipped.isEmpty() || m_result.skipped.last().line != m_line.number)
            m_result.skipped << Remark{m_line.number, withoutSecrets(m_line.text), reason};
        else if (!m_result.skipped.last().message.contains(reason))
            m_result.skipped.last().message += u' ' + reason;
    }

    void add(const Edit& edit)
    {
        if (++m_settings > mostSettings)
            return;
        // Whoever applies the edit moves its password to the keychain.
        QList<Edit> withoutSecret{edit};
        extractSecrets(withoutSecret);
        if (const auto recipe = edited(m_recipe, withoutSecret, m_catalog)) {
            m_recipe = *recipe;
            m_result.edits << edit;
        } else {
            skip(recipe.error().text());
        }
    }

    void assign(const ShellWord& word, bool isExported, bool lasts)
    {
        QString name = word.text.section(u'=', 0, 0);
        QString value = word.text.section(u'=', 1);
        const bool appends = name.endsWith(u'+');
        name.chop(appends ? 1 : 0);
        if (word.needsShell || (appends && !m_variables.contains(name))) {
            m_variables.remove(name);
            return skip(Tr::tr("The value of %1 needs a shell.").arg(name));
        }
        value = appends ? m_variables[name] + value : value;
        m_expanded += appends ? value.size() : 0;
        if (lasts)
            m_variables.insert(name, value);
        if (isExported || m_catalog.flag(name) || matchesWhole("(USE|BUILD|CMAKE)_.*", name))
            importVariable(name, value);
    }

    bool isForOtherPackage(const QString& name) const
    {
        const Flag* flag = m_catalog.flag(name);
        return (flag && !flag->package.isEmpty()) ||
               std::ranges::any_of(m_catalog.packages, [&](const PackageSpec& package) {
                   return name.startsWith(package.name.toUpper() + u'_');
               });
    }

    void importVariable(const QString& name, const QString& value)
    {
        if (m_inOtherProject || isForOtherPackage(name))
            skip(Tr::tr("%1 is for another package than torch.").arg(name));
        else if (matchesWhole("PATH|HOME|CMAKE_INSTALL_PREFIX|PIP_TRUSTED_HOST|.*SSL_NO_VERIFY|.*SSL_VERIFY", name))
            skip(Tr::tr("%1 is not taken from a recipe.").arg(name));
        else if (matchesWhole("(?i)https?_proxy|PIP_INDEX_URL", name))
            add({name == u"PIP_INDEX_URL" ? QString("pip-index") : "proxy", value});
        else if (holdsSecret(name, value) || isSecretReference(value))
            skip(Tr::tr("%1 holds a secret, and is not taken from a recipe.").arg(name));
        else
            add(Edit::set(name, value));
    }

    /// Which branch runs, and how often a loop does, only a shell can say.
    bool isInsideBlock(const QString& firstWord)
    {
        const bool closes = matchesWhole("fi|done|esac", firstWord);
        m_blockDepth =
            std::max(0, m_blockDepth + int(matchesWhole("if|for|while|until|case", firstWord)) - int(closes));
        return m_blockDepth > 0 || closes;
    }

    void readCommand(QList<ShellWord> words)
    {
        while (!words.isEmpty() && matchesWhole("sudo|-[EH]|env|time|nohup|ARG", words.first().text))
            words.removeFirst();
        const QString first = words.value(0).text;
        if (isInsideBlock(first))
            return skip(Tr::tr("A condition or a loop needs a shell."));
        if (first == u"ENV" && words.size() == 3 && !isAssignment(words[1]))
            return assign({words[1].text + u'=' + words[2].text, words[2].needsShell}, true, true);
        if (first == u"export" || first == u"ENV" || (first == u"declare" && words.value(1).text == u"-x"))
            return readExports(words.mid(first == u"declare" ? 2 : 1));

        const qsizetype assignments = std::ranges::find_if_not(words, isAssignment) - words.begin();
        QStringList command;
        for (const ShellWord& word : words.mid(assignments))
            command << word.text;
        // Variables before a command are that command's alone.
        const bool isBuild = !m_inOtherProject && readBuild(command.join(u' '));
        for (const ShellWord& word : command.isEmpty() || isBuild ? words.first(assignments) : QList<ShellWord>())
            assign(word, isBuild, !isBuild);
        if (!command.isEmpty() && !isBuild && !readProgram(command))
            skip(m_inOtherProject ? Tr::tr("This is for another package than torch.")
                                  : Tr::tr("Not a setting of the build."));
    }

    void readExports(const QList<ShellWord>& words)
    {
        for (const ShellWord& word : words) {
            if (isAssignment(word))
                assign(word, true, true);
            else if (m_variables.contains(word.text))
                importVariable(word.text, m_variables[word.text]);
            else
                skip(Tr::tr("\"%1\" is no NAME=value.").arg(word.text));
        }
    }

    bool readProgram(const QStringList& command)
    {
        if (command.first() == u"unset") {
            for (const QString& name : command.mid(1)) {
                m_variables.remove(name);
                add(Edit::unset(name));
            }
            return true;
        }
        if (command.first() == u"cd") {
            const QString folder = command.value(1);
            const bool isOther = hasMatch(R"((?i)(vision|audio|nccl|triton|magma|apex)[^/]*/?$)", folder) ||
                                 m_otherClones.contains(folder.section(u'/', -1, -1, QString::SectionSkipEmpty));
            m_inOtherProject = isOther || (m_inOtherProject && !hasMatch(R"((?i)torch|^([/~$]|\.\.|-?$))", folder));
            return true;
        }
        return command.first() == u"git" && readGit(command);
    }

    bool readGit(const QStringList& command)
    {
        if (command.contains("clone"))
            return readClone(command);
        if (m_inOtherProject || command.contains("-C"))
            return false;
        if (!command.contains("checkout") && !command.contains("switch"))
            return command.contains("submodule");
        const auto tag =
            std::ranges::find_if(command, [](const QString& word) { return !versionOfTag(word).isEmpty(); });
        // With options, it makes a branch or restores files.
        const bool namesRef = command.size() == 3 && !command.last().startsWith(u'.');
        if (tag != command.end() || namesRef)
            readRef(tag == command.end() ? command.last() : *tag);
        return tag != command.end() || namesRef;
    }

    bool readClone(const QStringList& command)
    {
        const auto url = std::ranges::find_if(command, isUrl);
        if (url == command.end())
            return false;
        if (!hasMatch(R"((?i)[/:](py)?torch(\.git)?/?$)", *url)) {
            m_otherClones << captured(R"(([^/]+?)(?:\.git)?/?$)", *url) << command.last();
            return false;
        }
        m_inOtherProject = false;
        if (!hasMatch(R"((?i)github\.com[/:]pytorch/pytorch)", *url))
            add({"source", *url});
        if (const QString ref = captured(R"( (?:-b ?|--branch[ =])(\S+))", command.join(u' ')); !ref.isEmpty())
            readRef(ref);
        return true;
    }

    void readRef(const QString& ref)
    {
        if (ref.contains(u'$') || ref.contains(u'`'))
            skip(Tr::tr("The tag needs a shell."));
        else
            add(versionOfTag(ref).isEmpty() ? Edit{"ref", ref} : Edit{"torch", versionOfTag(ref)});
    }

    bool readBuild(const QString& command)
    {
        const QList<std::pair<QString, QString>> outputs{
            {R"(setup\.py.* bdist_wheel|-m build\b|pip3? wheel)", "wheel"},
            {R"(setup\.py.* develop|pip3? install.* (-e|--editable) \.)", "develop"},
            {R"(setup\.py.* install|pip3? install.* \.( |$))", "install"}};
        const auto output =
            std::ranges::find_if(outputs, [&](const auto& entry) { return hasMatch(entry.first, command); });
        if (output != outputs.end())
            add({"output", output->second});
        return output != outputs.end();
    }

    const Catalog& m_catalog;
    /// Those that this paste as a whole can have.
    QList<const Pitfall*> m_pitfalls;
    int m_settings = 0;
    qsizetype m_expanded = 0;
    Recipe m_recipe;
    QMap<QString, QString> m_variables;
    QSet<QString> m_otherClones;
    bool m_inOtherProject = false;
    int m_blockDepth = 0;
    PastedLine m_line{};
    ImportedRecipe m_result;
};

} // namespace

ImportedRecipe importRecipe(const QString& paste, const Catalog& catalog)
{
    const auto refusal = [](const PastedLine& line, const QString& reason) {
        return ImportedRecipe{.skipped = {Remark{line.number, line.text.left(80), reason}}};
    };
    if (paste.size() > longestPaste) {
        return refusal({1, printable(paste.left(80).section(u'\n', 0, 0))},
                       Tr::tr("The text is larger than %1, so none of it is read.").arg(sizeText(longestPaste)));
    }
    Importer importer(paste, catalog);
    for (const PastedLine& line : logicalLines(paste)) {
        importer.readLine(line);
        if (importer.isOverwhelmed())
            return refusal(line, Tr::tr("The text has more than %1 settings, or its variables grow past %2, so none "
                                        "of it is taken.")
                                     .arg(QString::number(mostSettings), sizeText(mostExpanded)));
    }
    return importer.finish();
}

Result<QString> readRecipeFile(const QString& path)
{
    return readFile(path, longestPaste).and_then([&](const QByteArray& bytes) -> Result<QString> {
        QString text = QStringDecoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8))(bytes);
        if (text.contains(QChar::Null))
            return failure("not-a-recipe", Tr::tr("%1 is not text.").arg(path), Tr::tr("Save the recipe as UTF-8."));
        return text;
    });
}

} // namespace kiln
