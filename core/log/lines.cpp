#include "core/log/lines.h"

#include "core/base/text.h"
#include "core/log/encoding.h"

namespace kiln {

void LineSplitter::keep(std::string_view part)
{
    m_pending += part.substr(0, longestLine - m_pending.size());
}

void LineSplitter::feed(std::string_view piece, const Receiver& receive)
{
    for (size_t end = piece.find('\n'); end != std::string_view::npos; end = piece.find('\n')) {
        m_offset += static_cast<qint64>(end) + 1;
        if (m_pending.empty()) {
            receive(piece.substr(0, std::min<size_t>(end, longestLine)), m_offset);
        } else {
            keep(piece.substr(0, end));
            finish(receive);
        }
        piece.remove_prefix(end + 1);
    }
    m_offset += static_cast<qint64>(piece.size());
    keep(piece);
}

void LineSplitter::finish(const Receiver& receive)
{
    if (!m_pending.empty())
        receive(m_pending, m_offset);
    m_pending.clear();
}

QString displayText(std::string_view line)
{
    while (line.ends_with('\r') || line.ends_with('\n'))
        line.remove_suffix(1);
    line.remove_prefix(line.rfind('\r') + 1);
    std::string text;
    appendAsUtf8(line, text);
    return printable(QString::fromStdString(text));
}

std::string_view withoutColour(std::string_view line, std::string& buffer)
{
    size_t start = line.find('\x1b');
    if (start == std::string_view::npos)
        return line;
    buffer.clear();
    for (; start != std::string_view::npos; start = line.find('\x1b')) {
        buffer += line.substr(0, start);
        line.remove_prefix(start + 1);
        // A control sequence, a link or a title up to its end mark, or a short sequence.
        const size_t last = line.starts_with('[')   ? line.find_first_not_of("0123456789;:?", 1)
                            : line.starts_with(']') ? line.find_first_of("\a\x1b")
                                                    : line.find_first_not_of("()#");
        line.remove_prefix(last == std::string_view::npos ? line.size() : last + (line[last] == '\x1b' ? 0 : 1));
    }
    return buffer += line;
}

} // namespace kiln
