#include "core/session/logreader.h"

namespace kiln {

LogReader::LogReader(const QString& path, QObject* parent)
    : QObject(parent), m_path(path), m_scanner(std::make_shared<LogScanner>())
{
    readNext();
}

void LogReader::readNext()
{
    m_reading.start(
        [path = m_path, scanner = m_scanner](const std::stop_token&) { return scanOn(path, *scanner, true); },
        [this](const BuildReport& report) {
            if (report.behind)
                readNext();
            emit reportAvailable(report);
        });
}

} // namespace kiln
