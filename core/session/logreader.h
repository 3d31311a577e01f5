#pragma once

#include "core/base/task.h"
#include "core/session/monitor.h"

namespace kiln {

/// Scans a log that belongs to no session, in the background and a piece at a time.
class LogReader : public QObject {
    Q_OBJECT

public:
    explicit LogReader(const QString& path, QObject* parent = nullptr);

signals:
    void reportAvailable(const kiln::BuildReport& report);

private:
    void readNext();

    QString m_path;
    std::shared_ptr<LogScanner> m_scanner;
    Task m_reading;
};

} // namespace kiln
