#pragma once

#include <QFile>

namespace kiln {

/// A log on this machine's disk, read by line. Memory holds only where the lines end.
class LogFile {
public:
    /// Takes the next report of a scan. Another path starts afresh.
    void extend(const QString& path, const QList<qint64>& newLineEnds, qint64 size);

    QString path() const { return m_file.fileName(); }
    /// Counts a last line that has not ended yet.
    qint64 lineCount() const { return wholeLineCount() + (m_size > start(wholeLineCount()) ? 1 : 0); }
    qint64 wholeLineCount() const { return m_lineEnds.size(); }
    /// As it is to be shown. Counted from 0.
    QString line(qint64 index);

private:
    qint64 start(qint64 index) const { return index == 0 ? 0 : m_lineEnds[index - 1]; }

    QFile m_file;
    QList<qint64> m_lineEnds;
    qint64 m_size = 0;
};

} // namespace kiln
