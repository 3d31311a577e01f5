#include "core/log/encoding.h"

#include <QByteArrayView>
#include <QString>

#include <iconv.h>

#include <memory>

namespace kiln {
namespace {

/// Only GBK's common characters count. Its rare ones end in an ASCII byte, so a stray byte before
/// a word would pass for one of them and take the word's first letter.
bool looksLikeGbk(std::string_view line)
{
    const auto isHalf = [&](size_t index) {
        return index < line.size() && static_cast<unsigned char>(line[index]) >= 0xa1 && line[index] != '\xff';
    };
    for (size_t index = 0; index < line.size(); ++index) {
        if (static_cast<unsigned char>(line[index]) >= 0x80 && !(isHalf(index) && isHalf(++index)))
            return false;
    }
    return true;
}

bool appendFromGbk(std::string_view line, std::string& out)
{
    const auto isOpen = [](iconv_t opened) { return reinterpret_cast<intptr_t>(opened) != -1; };
    const auto close = [isOpen](iconv_t opened) { return isOpen(opened) ? ::iconv_close(opened) : 0; };
    thread_local const std::unique_ptr<void, decltype(close)> converter(::iconv_open("UTF-8", "GB18030"), close);
    std::string source(line);
    std::string converted(2 * line.size(), '\0');
    char* from = source.data();
    char* to = converted.data();
    size_t left = source.size();
    size_t room = converted.size();
    if (!isOpen(converter.get()) || ::iconv(converter.get(), &from, &left, &to, &room) == static_cast<size_t>(-1))
        return false;
    out.append(converted.data(), to);
    return true;
}

} // namespace

void appendAsUtf8(std::string_view line, std::string& out)
{
    const QByteArrayView bytes(line.data(), static_cast<qsizetype>(line.size()));
    if (bytes.isValidUtf8())
        out += line;
    else if (!looksLikeGbk(line) || !appendFromGbk(line, out))
        out += QString::fromUtf8(bytes).remove(QChar::ReplacementCharacter).toStdString();
}

} // namespace kiln
