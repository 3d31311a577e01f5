#pragma once

#include <QFile>

namespace kiln {

/// A log on this machine's disk, read by line. Memory holds one entry for every few kilobytes,
/// however short the lines are. Lines are counted from 0.
class LogFile {
public:
    /// Takes the next report of a scan. Another path starts afresh.
    void extend(const QString& path, const QList<qint64>& newLineEnds, qint64 size);

    QString path() const { return m_file.fileName(); }
    qint64 size() const { return m_size; }
    /// Counts a last line that has not ended yet.
    qint64 lineCount() const { return m_whole.line + (m_size > m_whole.offset ? 1 : 0); }
    qint64 wholeLineCount() const { return m_whole.line; }
    /// As it is to be shown. One of more than `longestLine` bytes is cut, and says so.
    QString line(qint64 index);

private:
    struct Start {
        qint64 line = 0;
        qint64 offset = 0;
    };
    /// The lines from one start to the next, as last read. Only the last of them can be long.
    struct Span {
        Start start;
        qint64 end = -1;
        QByteArray bytes;
    };

    QByteArray bytesAt(qint64 offset, qint64 size);

    QFile m_file;
    QList<Start> m_starts{Start()};
    /// Where the last whole line ends.
    Start m_whole;
    qint64 m_size = 0;
    Span m_span;
};

} // namespace kiln
