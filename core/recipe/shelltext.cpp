#include "core/recipe/shelltext.h"

#include "core/base/text.h"

#include <QRegularExpression>

namespace kiln {
namespace {

/// What the variables in one line may stand for. A paste could otherwise double a value on every line.
constexpr qsizetype mostSubstituted = 64 * 1024LL;

QString withPlainPunctuation(QString text)
{
    static const QList<std::pair<QRegularExpression, QString>> replacements{
        {QRegularExpression("\r\n?"), "\n"},
        {QRegularExpression("[\\x{feff}\\x{200b}]"), ""},
        {QRegularExpression("[\\x{a0}\\x{202f}\\x{3000}]"), " "},
        {QRegularExpression("[“”„″＂]"), "\""},
        {QRegularExpression("[‘’′]"), "'"},
        {QRegularExpression("(?<= )[–—]-?(?=[a-z]{2})"), "--"},
        {QRegularExpression("(?<= )[–—](?=[a-z])"), "-"}};
    for (const auto& [pattern, plain] : replacements)
        text.replace(pattern, plain);
    return text;
}

QString withoutPrompt(QString line)
{
    static const QRegularExpression prompt(
        R"(^(?:\([\w./-]+\) )?(?:\[[^\]]*@[^\]]*\] ?[$#%] ?|[\w.-]+@[\w.-]+(?::[^$#%]*| [^$#% ]* )?[$#%] ?|bash-[\d.]+[$#] |[$%❯] |>(?: |$)|RUN )?)");
    return line.remove(prompt).trimmed();
}

} // namespace

QList<PastedLine> logicalLines(const QString& paste)
{
    QList<PastedLine> lines;
    bool continues = false;
    int number = 0;
    for (const QString& raw : withPlainPunctuation(paste).split(u'\n')) {
        ++number;
        QString text = withoutPrompt(printable(raw).trimmed());
        if (text.startsWith(u'#') || text.startsWith("```"))
            continue;
        const bool joins = std::exchange(continues, text.endsWith(u'\\') && !hasMatch(R"(\s#[^'"]*$)", text));
        text.chop(continues ? 1 : 0);
        if (joins)
            lines.last().text += (raw.startsWith(u' ') || raw.startsWith(u'\t')) && !lines.last().text.endsWith(u' ')
                                     ? u' ' + text
                                     : text;
        else if (!text.isEmpty() || continues)
            lines << PastedLine{number, text};
    }
    return lines;
}

/// Blogs often leave the list in TORCH_CUDA_ARCH_LIST=7.5;8.6 unquoted. No command begins with a digit.
bool CommandReader::atSeparator() const
{
    return (peek() == u';' && !peek(1).isDigit()) || peek() == u'&' || peek() == u'|';
}

bool CommandReader::continuesList(const ShellWord& word) const
{
    return word.text.startsWith("TORCH_CUDA_ARCH_LIST=") && peek(1).isDigit();
}

QList<ShellWord> CommandReader::next(const QMap<QString, QString>& variables)
{
    QList<ShellWord> words;
    while (!atEnd() && !atSeparator()) {
        if (peek().isSpace())
            ++m_position;
        else if (peek() == u'#')
            m_position = m_line.size();
        else
            words << readWord(variables);
    }
    while (atSeparator())
        ++m_position;
    return words;
}

ShellWord CommandReader::readWord(const QMap<QString, QString>& variables)
{
    ShellWord word;
    QChar quote;
    while (!atEnd() && (!quote.isNull() || !((peek().isSpace() && !continuesList(word)) || atSeparator()))) {
        const QChar character = peek();
        if (quote != u'\'' && (character == u'$' || character == u'`')) {
            readExpansion(variables, word);
            continue;
        }
        ++m_position;
        if (character == quote) {
            quote = QChar();
        } else if (quote.isNull() && (character == u'"' || character == u'\'')) {
            quote = character;
        } else if (character == u'\\' && !atEnd() &&
                   (quote.isNull() || (quote == u'"' && QStringView(u"\"\\$`").contains(peek())))) {
            word.text += m_line[m_position++];
        } else {
            word.needsShell = word.needsShell || (quote.isNull() && character == u'(');
            word.text += character;
        }
    }
    word.needsShell = word.needsShell || !quote.isNull();
    return word;
}

void CommandReader::readExpansion(const QMap<QString, QString>& variables, ShellWord& word)
{
    static const QRegularExpression expansion(
        R"(\G(?:\$(\w+)|\$\{(\w+)(?::?-[^{}]*)?\}|\$(\((?:[^()]++|(?3))*\)|\{[^}]*\})|`[^`]*`|.))");
    const auto match = expansion.match(m_line, m_position);
    const QString name = match.captured(1) + match.captured(2);
    const bool isKnown = variables.contains(name) && m_substituted + variables[name].size() <= mostSubstituted;
    m_substituted += isKnown ? variables[name].size() : 0;
    word.text += isKnown ? variables[name] : match.captured();
    word.needsShell = word.needsShell || !isKnown;
    m_position += std::max<qsizetype>(1, match.capturedLength());
}

} // namespace kiln
