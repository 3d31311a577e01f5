#include "core/log/blocks.h"

#include "core/log/encoding.h"
#include "core/log/lines.h"

#include <algorithm>
#include <utility>

namespace kiln {
namespace {

/// Has no early exit, so that the compiler can use vector instructions.
bool isPlainAscii(std::string_view text)
{
    unsigned char seen = 0;
    for (const unsigned char byte : text)
        seen |= static_cast<unsigned char>(static_cast<signed char>(byte) <= 0) |
                static_cast<unsigned char>(byte == '\x1b');
    return seen == 0;
}

} // namespace

size_t firstSegmentEnd(std::string_view text)
{
    // In strides, so that a log with only one kind of line end is not searched to its end for the other.
    constexpr size_t stride = 512;
    for (size_t start = 0; start < text.size(); start += stride) {
        const std::string_view part = text.substr(start, stride);
        const size_t feed = part.find('\n');
        if (const size_t end = std::min(feed, part.substr(0, feed).find('\r')); end != std::string_view::npos)
            return start + end;
    }
    return std::string_view::npos;
}

size_t lastSegmentEnd(std::string_view text)
{
    const auto found = std::find_if(text.rbegin(), text.rend(), [](char byte) { return byte == '\n' || byte == '\r'; });
    return static_cast<size_t>(text.rend() - found) - 1;
}

qint64 countLineFeeds(std::string_view text)
{
    // A counter of one byte lets the compiler compare a whole vector at a time.
    constexpr size_t run = 192;
    qint64 count = 0;
    for (; text.size() >= run; text.remove_prefix(run)) {
        unsigned char found = 0;
        for (size_t index = 0; index < run; ++index)
            found += text[index] == '\n' ? 1 : 0;
        count += found;
    }
    for (const char byte : text)
        count += byte == '\n' ? 1 : 0;
    return count;
}

BlockCutter::Blocks BlockCutter::feed(std::string_view piece)
{
    m_copies.clear();
    Blocks blocks;
    while (!piece.empty()) {
        const std::string_view slice = piece.substr(0, longestLine - m_pending.size());
        const size_t last = m_pending.empty() ? lastSegmentEnd(slice) : firstSegmentEnd(slice);
        const std::string_view taken = last == std::string_view::npos ? slice : slice.substr(0, last + 1);
        piece.remove_prefix(taken.size());
        if (last != std::string_view::npos && m_pending.empty()) {
            blocks.push_back(cleaned(taken));
            continue;
        }
        m_pending += taken;
        if (last != std::string_view::npos || m_pending.size() == longestLine)
            blocks.push_back(takePending());
    }
    return blocks;
}

BlockCutter::Blocks BlockCutter::finish()
{
    return m_pending.empty() ? Blocks() : Blocks{takePending()};
}

std::string_view BlockCutter::takePending()
{
    if (segmentEnds.find(m_pending.back()) == std::string_view::npos)
        m_pending += '\r';
    return cleaned(m_copies.emplace_back(std::exchange(m_pending, {})));
}

std::string_view BlockCutter::cleaned(std::string_view block)
{
    if (isPlainAscii(block))
        return block;
    std::string& clean = m_copies.emplace_back();
    std::string colourless;
    while (!block.empty()) {
        const size_t size = std::min(firstSegmentEnd(block), block.size() - 1);
        const std::string_view segment = block.substr(0, size);
        if (isPlainAscii(segment))
            clean += segment;
        else
            appendAsUtf8(withoutColour(segment, colourless), clean);
        clean += block[size];
        block.remove_prefix(size + 1);
    }
    // Zeros come from a crash, or from UTF-16 in the middle; spaces that do not break, from a web page.
    std::erase(clean, '\0');
    for (size_t at = clean.find("\u00a0"); at != std::string::npos; at = clean.find("\u00a0", at))
        clean.erase(at, 1)[at] = ' ';
    return clean;
}

} // namespace kiln
