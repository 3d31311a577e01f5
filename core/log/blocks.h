#pragma once

#include <QtGlobal>

#include <functional>
#include <string>
#include <string_view>

namespace kiln {

/// Turns the pieces of a log into blocks of clean text to search: valid UTF-8, without escape
/// sequences, and with the same line feeds. A block holds whole segments, each of which ends in a
/// line feed or a carriage return, and these do not depend on where the pieces end. Text that
/// goes on for longer than `longestLine` is given a carriage return there.
class BlockCutter {
public:
    using Receiver = std::function<void(std::string_view block)>;

    void feed(std::string_view piece, const Receiver& receive);
    /// Hands on a last segment that has no end.
    void finish(const Receiver& receive);

private:
    void hand(std::string_view block, const Receiver& receive);

    std::string m_pending;
    std::string m_clean;
};

constexpr std::string_view segmentEnds = "\n\r";

/// Where one of segmentEnds stands, or npos.
size_t firstSegmentEnd(std::string_view text);
size_t lastSegmentEnd(std::string_view text);

qint64 countLineFeeds(std::string_view text);

} // namespace kiln
