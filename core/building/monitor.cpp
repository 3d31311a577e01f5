#include "core/building/monitor.h"

#include "core/diagnosis/vanished.h"
#include "core/session/access.h"

#include <QDateTime>
#include <QFileInfo>

namespace kiln {

std::chrono::milliseconds pollingInterval(const RunStatus& status, const TargetSpec& target)
{
    using namespace std::chrono_literals;
    constexpr qint64 firstSeconds = 120;
    if (QDateTime::currentSecsSinceEpoch() - status.started > firstSeconds)
        return 2s;
    return target.host.isEmpty() ? 300ms : 1000ms;
}

BuildReport BuildMonitor::update(const std::stop_token& stop)
{
    RunFollower& follower =
        m_follower ? *m_follower : m_follower.emplace(m_file.session.recipe.workFolder, m_file.runCopyFolder());
    // What has arrived is scanned first.
    const bool hasUnscanned = m_scanner && follower.status().state == RunState::Running &&
                              m_scanner->bytesRead() < QFileInfo(m_scannedPath).size();
    const Result<> fetched = hasUnscanned ? Result<>() : reach(m_file, stop).and_then([&](const TargetPtr& target) {
        return follower.update(*target, stop);
    });
    const RunStatus& status = follower.status();
    if (std::exchange(m_scannedPath, follower.logPath()) != follower.logPath())
        m_scanner.reset();

    BuildReport report;
    if (!m_scannedPath.isEmpty()) {
        LogScanner& scanner = m_scanner ? *m_scanner : m_scanner.emplace();
        report = scanOn(m_scannedPath, scanner, follower.hasWholeLog() && status.state != RunState::Running);
        report.behind = report.behind || (fetched && !follower.hasWholeLog());
        explainKills(report.findings, status.aftermath, RuleSet::installed());
        if (status.state == RunState::Interrupted && !report.behind)
            explainVanishing(report.findings, status.aftermath, scanner.lastLine(), RuleSet::installed());
    }
    report.status = status;
    report.problem = errorOf(fetched);
    return report;
}

BuildReport BuildMonitor::catchUp(const std::stop_token& stop)
{
    BuildReport report = update(stop);
    while (report.behind && !stop.stop_requested())
        report = update(stop);
    return report;
}

} // namespace kiln
