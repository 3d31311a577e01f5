#include "core/session/monitor.h"

#include "core/base/text.h"
#include "core/session/operations.h"

#include <QFile>

namespace kiln {

BuildMonitor::BuildMonitor(const SessionFile& file)
    : m_target(reach(file)), m_follower(file.session.recipe.workFolder, file.runCopyFolder())
{
}

BuildReport BuildMonitor::update(const std::stop_token& stop)
{
    const Result<> fetched = m_target.and_then([&](const TargetPtr& target) { return m_follower.update(*target, stop); });
    if (std::exchange(m_scannedPath, m_follower.logPath()) != m_follower.logPath())
        m_scanner = LogScanner();

    QFile log(m_scannedPath);
    if (log.exists() && log.open(QIODevice::ReadOnly) && log.seek(m_scanner.bytesRead()))
        m_scanner.feed(log, 8 * mebibyte);
    const bool behind = (log.isOpen() && !log.atEnd()) || (fetched && !m_follower.hasWholeLog());
    if (!behind && m_follower.status().state != RunState::Running)
        m_scanner.finish();
    return {m_follower.status(),
            m_scannedPath,
            m_scanner.bytesRead(),
            m_scanner.takeLineEnds(),
            m_scanner.progress(),
            m_scanner.findings(),
            behind,
            fetched ? std::nullopt : std::optional(fetched.error())};
}

BuildReport BuildMonitor::catchUp(const std::stop_token& stop)
{
    BuildReport report = update(stop);
    while (report.behind && !stop.stop_requested())
        report = update(stop);
    return report;
}

} // namespace kiln
