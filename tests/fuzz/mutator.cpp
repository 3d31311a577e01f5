#include "tests/fuzz/mutator.h"

#include <QList>
#include <QRandomGenerator>

#include <cctype>

namespace kiln::test {
namespace {

const QList<QByteArray>& awkwardWords()
{
    static const QList<QByteArray> words =
        QByteArray(
            "|0|-1|1|99999|2147483647|-2147483648|4294967296|999999999999|9223372036854775807|1e308|nan|0.0.0|"
            "2147483647.2147483647|none|null|true|[]|{}|%1|..|/|~|\t|\n|\r|\"|'|\\|$|$(|${|`|(|[|=|:|;|, |@@|{source}|"
            "$(touch mark)|`touch mark`|\x1b[2J|\x1b]0;|\a|\xc2\x9b|\xe2\x80\xae|\xc2\xa0|\xff|\xb4\xed|\xf0\x9f|"
            "\\u001b|\\u0000|\\ud800")
            .split('|')
        << QByteArray(1, '\0');
    return words;
}

struct Stretch {
    qsizetype start;
    qsizetype size;
};

/// The run of such bytes around a random place.
Stretch anyRun(const QByteArray& text, QRandomGenerator& random, bool (*belongs)(unsigned char))
{
    qsizetype start = random.bounded(text.size() + 1);
    qsizetype end = start;
    while (start > 0 && belongs(text[start - 1]))
        --start;
    while (end < text.size() && belongs(text[end]))
        ++end;
    return {start, end - start};
}

Stretch anyWord(const QByteArray& text, QRandomGenerator& random)
{
    Stretch word{};
    for (int tries = 0; tries < 8 && word.size == 0; ++tries)
        word = anyRun(text, random, [](unsigned char byte) { return std::isalnum(byte) != 0; });
    return word;
}

Stretch anyLine(const QByteArray& text, QRandomGenerator& random)
{
    const Stretch line = anyRun(text, random, [](unsigned char byte) { return byte != '\n'; });
    return {line.start, std::min(line.size + 1, text.size() - line.start)};
}

void mutateOnce(QByteArray& text, QRandomGenerator& random)
{
    const QByteArray& awkward = awkwardWords()[random.bounded(awkwardWords().size())];
    const Stretch word = anyWord(text, random);
    const Stretch line = anyLine(text, random);
    const QByteArray lineText = text.mid(line.start, line.size);
    switch (random.bounded(12)) {
    case 0:
        text.replace(random.bounded(text.size() + 1), 1, QByteArray(1, static_cast<char>(random.bounded(256))));
        break;
    case 1:
        text.insert(word.start, awkward.repeated(random.bounded(1, 300)));
        break;
    case 2:
    case 3:
        text.remove(line.start, line.size);
        break;
    case 4:
    case 5:
        text.insert(anyLine(text, random).start, lineText.repeated(random.bounded(1, 4)));
        break;
    case 6:
    case 7: {
        const Stretch other = anyWord(text, random);
        text.replace(word.start, word.size, text.mid(other.start, other.size));
        break;
    }
    case 8:
        text.remove(word.start, random.bounded(4) == 0 ? text.size() : random.bounded(40));
        break;
    default:
        text.replace(word.start, word.size, awkward);
    }
}

} // namespace

QByteArray mutated(QByteArray text, QRandomGenerator& random)
{
    for (int changes = 1 << random.bounded(4); changes > 0; --changes)
        mutateOnce(text, random);
    return text;
}

} // namespace kiln::test
