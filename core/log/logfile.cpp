#include "core/log/logfile.h"

#include "core/log/lines.h"

namespace kiln {

void LogFile::extend(const QString& path, const QList<qint64>& newLineEnds, qint64 size)
{
    if (path != m_file.fileName()) {
        m_file.close();
        m_file.setFileName(path);
        m_lineEnds.clear();
    }
    m_lineEnds << newLineEnds;
    m_size = size;
}

QString LogFile::line(qint64 index)
{
    const bool isOpen = m_file.isOpen() || m_file.open(QIODevice::ReadOnly | QIODevice::Unbuffered);
    if (!isOpen || !m_file.seek(start(index)))
        return {};
    const qint64 end = index < wholeLineCount() ? m_lineEnds[index] : m_size;
    const QByteArray bytes = m_file.read(std::min<qint64>(end - start(index), longestLine));
    return displayText(std::string_view(bytes.constData(), bytes.size()));
}

} // namespace kiln
