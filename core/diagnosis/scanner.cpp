#include "core/diagnosis/scanner.h"

#include "core/base/tr.h"

#include <QIODevice>

#include <algorithm>

namespace kiln {

QString Finding::prettyTitle() const
{
    return count > 1 ? Tr::tr("%1 (%2 times)").arg(rule->title).arg(count) : rule->title;
}

void LogScanner::feed(std::string_view piece)
{
    m_splitter.feed(piece, std::bind_front(&LogScanner::scan, this));
}

bool LogScanner::feed(QIODevice& device, qint64 mostBytes)
{
    const QByteArray piece = device.read(mostBytes);
    feed(std::string_view(piece.constData(), piece.size()));
    return !piece.isEmpty();
}

void LogScanner::finish()
{
    m_splitter.finish(std::bind_front(&LogScanner::scan, this));
}

void LogScanner::scan(std::string_view line, qint64 end)
{
    constexpr qsizetype mostLines = 1000;
    constexpr qsizetype longestExcerpt = 500;
    ++m_lineCount;
    m_lineEnds << end;
    line = withoutColour(line, m_buffer);
    m_progress.read(line);
    const auto match = m_rules.match(line);
    if (!match)
        return;
    auto finding = std::ranges::find(m_findings, match->rule, &Finding::rule);
    if (finding == m_findings.end()) {
        m_findings << Finding{match->rule, 0, {}, displayText(line).trimmed().left(longestExcerpt), match->captures};
        finding = std::prev(m_findings.end());
    }
    if (++finding->count <= mostLines)
        finding->lines << m_lineCount;
}

} // namespace kiln
