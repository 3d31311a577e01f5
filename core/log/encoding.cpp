#include "core/log/encoding.h"

#include <QRegularExpression>

#include <unicode/ucsdet.h>
#include <unicode/unistr.h>

namespace kiln {
namespace {

/// The candidate that ICU rates highest; among equals, the first. Null if it rules them all out.
const char* detectCharset(const QByteArray& sample, std::initializer_list<const char*> candidates,
                          int leastConfidence = 1)
{
    if (sample.isEmpty())
        return nullptr;
    UErrorCode status = U_ZERO_ERROR;
    thread_local const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
    ucsdet_setText(detector.getAlias(), sample.constData(), static_cast<int32_t>(sample.size()), &status);
    int32_t count = 0;
    const UCharsetMatch** matches = ucsdet_detectAll(detector.getAlias(), &count, &status);
    const char* best = nullptr;
    for (const char* candidate : candidates) {
        for (int32_t index = 0; index < count; ++index) {
            const int confidence = ucsdet_getConfidence(matches[index], &status);
            if (qstrcmp(ucsdet_getName(matches[index], &status), candidate) == 0 && confidence >= leastConfidence) {
                best = candidate;
                leastConfidence = confidence + 1;
            }
        }
    }
    return best;
}

/// ICU goes by letter frequencies, so it takes a compiler's line for English whatever else is in it. It gets only the
/// words that cannot be Latin: four bytes outside ASCII, two that touch no letter, or GBK's punctuation.
QByteArray nonLatinWords(const QByteArray& line)
{
    static const QRegularExpression word(
        R"([\x80-\xff]{4,}|[\xa1-\xa3][\x80-\xff]|(?<![a-zA-Z])[\x80-\xff]{2}(?![a-zA-Z]))");
    QByteArrayList words;
    for (const QRegularExpressionMatch& match : word.globalMatch(QString::fromLatin1(line)))
        words << match.captured().toLatin1();
    words.removeIf([](const QByteArray& found) { return found.isValidUtf8(); });
    return words.join(' ');
}

/// For a line that is damaged UTF-8, or else Latin-1. Bytes that make no sense would keep rules from matching.
QString withoutStrayBytes(const QByteArray& line)
{
    static const QRegularExpression stray(R"(^[\x80-\xff]+|[\x80-\x9f\xfe\xff])");
    const QString utf8 = QString::fromUtf8(line).remove(QChar::ReplacementCharacter);
    return utf8.toUtf8().size() > utf8.size() ? utf8 : QString::fromLatin1(line).remove(stray);
}

} // namespace

void appendAsUtf8(std::string_view line, std::string& out)
{
    const QByteArray bytes = QByteArray::fromRawData(line.data(), static_cast<qsizetype>(line.size()));
    if (bytes.isValidUtf8()) {
        out += line;
    } else if (const char* charset = detectCharset(nonLatinWords(bytes), {"GB18030", "windows-1251"})) {
        icu::UnicodeString(line.data(), static_cast<int32_t>(line.size()), charset).toUTF8String(out);
    } else {
        out += withoutStrayBytes(bytes).toStdString();
    }
}

std::optional<QStringConverter::Encoding> wideEncodingOf(const QByteArray& start)
{
    if (const auto marked = QStringConverter::encodingForData(start))
        return *marked == QStringConverter::Utf8 ? std::nullopt : marked;
    constexpr int fairlySure = 50;
    const char* charset = detectCharset(start, {"UTF-16LE", "UTF-16BE"}, fairlySure);
    return charset ? QStringConverter::encodingForName(charset) : std::nullopt;
}

} // namespace kiln
