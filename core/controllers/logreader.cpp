#include "core/controllers/logreader.h"

namespace kiln {

LogReader::LogReader(const QString& path, QObject* parent)
    : LogReader(std::make_shared<LogScan>(path, LogScanner::Scope::Everything), parent)
{
}

LogReader::LogReader(std::shared_ptr<LogScan> scan, QObject* parent) : QObject(parent), m_scan(std::move(scan))
{
    readNext();
}

void LogReader::readNext()
{
    m_reading.start([scan = m_scan](const std::stop_token&) { return scan->step(); },
                    [this](const BuildReport& report) {
                        if (report.behind)
                            readNext();
                        emit reportAvailable(report);
                    });
}

} // namespace kiln
