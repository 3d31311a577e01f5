#pragma once

#include <QByteArray>
#include <QString>

#include <functional>
#include <string_view>

namespace kiln {

/// Of a longer line, only this much is shown, or matched at a time.
constexpr qsizetype longestLine = 64 * 1024LL;

/// Cuts a stream of bytes into lines, wherever its pieces happen to end.
class LineSplitter {
public:
    /// Gets a line without its line feed, and the offset at which the next one starts.
    using Receiver = std::function<void(std::string_view line, qint64 end)>;

    void feed(std::string_view piece, const Receiver& receive);
    /// Hands on a last line that has no line feed.
    void finish(const Receiver& receive);

private:
    void keep(std::string_view part);

    std::string m_pending;
    qint64 m_offset = 0;
};

/// A line as a terminal would leave it: without colour codes, or what a carriage return overwrote.
QString displayText(std::string_view line);

/// The line itself if it has no colour codes; else a copy without them, held in the buffer.
std::string_view withoutColour(std::string_view line, std::string& buffer);

} // namespace kiln
