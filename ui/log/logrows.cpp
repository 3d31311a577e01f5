#include "ui/log/logrows.h"

#include "core/base/tr.h"
#include "core/building/monitor.h"

#include <QLocale>

#include <algorithm>

namespace kiln {

void LogRows::extend(const BuildReport& report)
{
    constexpr qsizetype mostErrorLines = 2'000'000;
    if (report.logPath != m_log.path()) {
        m_errorLines.clear();
        m_unfolded.clear();
    }
    m_log.extend(report.logPath, report.newLineEnds, report.logSize);
    if (m_errorLines.size() < mostErrorLines)
        m_errorLines << report.newErrorLines;
    m_marked.clear();
    for (const Finding& finding : report.findings)
        m_marked << finding.lines;
    std::ranges::sort(m_marked);
}

qint64 LogRows::rowOf(qint64 line) const
{
    return m_onlyErrors ? std::ranges::lower_bound(m_errorLines, line) - m_errorLines.begin() : line - 1;
}

bool LogRows::isMarked(qint64 line) const
{
    return std::ranges::binary_search(m_marked, line);
}

LogRows::Shown LogRows::shown(qint64 line)
{
    constexpr qsizetype longest = 300;
    constexpr qsizetype head = 28;
    constexpr qsizetype tail = 100;
    constexpr qsizetype fewestOptions = 8;
    const QString text = wholeText(line).replace(u'\t', "    ");
    if (text.size() <= longest || isUnfolded(line) || isMarked(line) || text.count(u" -") < fewestOptions)
        return {text};
    // A command begins with its program and ends with its file.
    const qsizetype start = std::max<qsizetype>(text.lastIndexOf(u' ', head + head / 2), head / 2);
    const qsizetype end = std::max(text.lastIndexOf(u' '), text.size() - tail);
    const QString stand = Tr::tr("⋯ %1 characters ⋯").arg(QLocale().toString(end - start));
    return {text.left(start) + u' ' + stand + text.mid(end), start + 1, stand.size()};
}

void LogRows::setUnfolded(qint64 line, bool unfolded)
{
    if (unfolded)
        m_unfolded.insert(line);
    else
        m_unfolded.remove(line);
}

} // namespace kiln
