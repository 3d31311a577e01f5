#pragma once

#include "core/diagnosis/report.h"
#include "core/log/logsource.h"

class QTemporaryFile;

namespace kiln {

/// Scans a log that belongs to no session, as it was saved. Blocks; one thread at a time.
class LogScan {
public:
    /// "-" is standard input. To be shown, a log that is no plain file is copied, for as long as this lives.
    LogScan(QString path, LogScanner::Scope scope);
    /// For text from the clipboard.
    explicit LogScan(QByteArray pasted);
    LogScan(const LogScan&) = delete;
    LogScan& operator=(const LogScan&) = delete;
    ~LogScan();

    /// Reads a bounded piece more.
    BuildReport step();
    /// Reads the rest. The report has no new lines.
    BuildReport readAll();

private:
    Result<> open();
    Result<bool> read(qint64 mostBytes);
    BuildReport reportOf(const Result<bool>& hasMore);

    QString m_path;
    std::optional<QByteArray> m_pasted;
    LogScanner::Scope m_scope = LogScanner::Scope::Everything;
    std::shared_ptr<LogSource> m_source;
    std::unique_ptr<QTemporaryFile> m_pastedFile;
    std::unique_ptr<QTemporaryFile> m_copy;
    std::optional<LogScanner> m_scanner;
};

} // namespace kiln
