#pragma once

#include "core/base/task.h"
#include "core/diagnosis/logscan.h"

namespace kiln {

/// Scans a log that belongs to no session, in the background and a piece at a time.
class LogReader : public QObject {
    Q_OBJECT

public:
    explicit LogReader(const QString& path, QObject* parent = nullptr);
    explicit LogReader(std::shared_ptr<LogScan> scan, QObject* parent = nullptr);

signals:
    void reportAvailable(const kiln::BuildReport& report);

private:
    void readNext();

    std::shared_ptr<LogScan> m_scan;
    Task m_reading;
};

} // namespace kiln
