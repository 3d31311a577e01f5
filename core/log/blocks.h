#pragma once

#include <QtGlobal>

#include <deque>
#include <string>
#include <string_view>
#include <vector>

namespace kiln {

/// Turns the pieces of a log into blocks of clean text to search: valid UTF-8, without escape
/// sequences, and with the same line feeds. A block holds whole segments, each of which ends in a
/// line feed or a carriage return, and these do not depend on where the pieces end. Text that
/// goes on for longer than `longestLine` is given a carriage return there.
class BlockCutter {
public:
    /// They last as long as the piece, and until the next call.
    using Blocks = std::vector<std::string_view>;

    Blocks feed(std::string_view piece);
    /// A last segment that has no end.
    Blocks finish();

private:
    std::string_view takePending();
    std::string_view cleaned(std::string_view block);

    std::string m_pending;
    /// The blocks that are no part of the piece.
    std::deque<std::string> m_copies;
};

constexpr std::string_view segmentEnds = "\n\r";

/// Where one of segmentEnds stands, or npos.
size_t firstSegmentEnd(std::string_view text);
size_t lastSegmentEnd(std::string_view text);

qint64 countLineFeeds(std::string_view text);

} // namespace kiln
