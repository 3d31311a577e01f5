#pragma once

#include "core/log/logfile.h"

#include <QSet>

namespace kiln {

struct BuildReport;

/// Which lines of a log are shown, and how. Lines are counted from 1, and rows from 0.
class LogRows {
public:
    /// A line as it is drawn. Of a folded one, `foldLength` characters stand for what is hidden.
    struct Shown {
        QString text;
        qsizetype foldStart = 0;
        qsizetype foldLength = 0;
    };

    void extend(const BuildReport& report);
    QString path() const { return m_log.path(); }
    qint64 lineCount() const { return m_log.lineCount(); }

    bool showsOnlyErrors() const { return m_onlyErrors; }
    void showOnlyErrors(bool only) { m_onlyErrors = only; }
    qint64 rowCount() const { return m_onlyErrors ? m_errorLines.size() : lineCount(); }
    qint64 lineAt(qint64 row) const { return m_onlyErrors ? m_errorLines.value(row) : row + 1; }
    /// For a line that is filtered out, the row of the next one that is not.
    qint64 rowOf(qint64 line) const;

    /// The lines of the findings, in order.
    const QList<qint64>& markedLines() const { return m_marked; }
    bool isMarked(qint64 line) const;

    QString wholeText(qint64 line) { return m_log.line(line - 1); }
    Shown shown(qint64 line);
    bool isUnfolded(qint64 line) const { return m_unfolded.contains(line); }
    void setUnfolded(qint64 line, bool unfolded);

private:
    LogFile m_log;
    QList<qint64> m_errorLines;
    QList<qint64> m_marked;
    QSet<qint64> m_unfolded;
    bool m_onlyErrors = false;
};

} // namespace kiln
