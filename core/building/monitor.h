#pragma once

#include "core/diagnosis/report.h"
#include "core/diagnosis/scanner.h"
#include "core/run/follower.h"
#include "core/session/store.h"

namespace kiln {

/// How long to wait before asking again about a build that runs. Each question starts dozens of processes on the
/// target.
std::chrono::milliseconds pollingInterval(const RunStatus& status, const TargetSpec& target);

/// Follows a session's build and scans its log. One thread at a time.
class BuildMonitor {
public:
    explicit BuildMonitor(SessionFile file) : m_file(std::move(file)) {}

    /// Blocks for one round trip to the target, and reads a bounded piece of the log.
    BuildReport update(const std::stop_token& stop = {});
    /// Updates until nothing is waiting. The report's new lines are only those of the last piece.
    BuildReport catchUp(const std::stop_token& stop = {});

private:
    SessionFile m_file;
    /// Both made on first use, since that reads from the disk.
    std::optional<RunFollower> m_follower;
    std::optional<LogScanner> m_scanner;
    QString m_scannedPath;
};

} // namespace kiln
