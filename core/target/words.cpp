#include "core/target/words.h"

namespace kiln {

std::optional<QStringList> splitWords(const QString& command, const QString& home)
{
    QStringList words;
    bool inWord = false;
    QChar quote;
    for (qsizetype index = 0; index < command.size(); ++index) {
        const QChar character = command[index];
        const QChar next = index + 1 < command.size() ? command[index + 1] : QChar();
        if (quote.isNull() && character.isSpace()) {
            inWord = false;
            continue;
        }
        if (!std::exchange(inWord, true)) {
            const bool inHome = character == u'~' && next == u'/';
            words << (inHome ? home : QString());
            if (inHome)
                continue;
        }
        const bool escapes = quote.isNull() || (quote == u'"' && QStringView(u"\"\\$`").contains(next));
        if (character == u'\\' && !next.isNull() && escapes)
            words.last() += command[++index];
        else if (quote.isNull() && (character == u'\'' || character == u'"'))
            quote = character;
        else if (character == quote)
            quote = QChar();
        else
            words.last() += character;
    }
    return quote.isNull() ? std::optional(words) : std::nullopt;
}

} // namespace kiln
