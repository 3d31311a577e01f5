#include "core/session/monitor.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/session/operations.h"

#include <QFile>

namespace kiln {

BuildReport scanOn(const QString& path, LogScanner& scanner, bool isWhole)
{
    BuildReport report{.logPath = path};
    QFile log(path);
    if (!path.isEmpty() && log.open(QIODevice::ReadOnly) && log.seek(scanner.bytesRead()))
        report.behind = scanner.feed(log, 8 * mebibyte) && !log.atEnd();
    else if (isWhole && !path.isEmpty())
        report.problem = unreadable(log);
    if (isWhole && !report.behind)
        scanner.finish();
    report.logSize = scanner.bytesRead();
    report.newLineEnds = scanner.takeLineEnds();
    report.progress = scanner.progress();
    report.findings = scanner.findings();
    return report;
}

BuildReport BuildMonitor::update(const std::stop_token& stop)
{
    RunFollower& follower =
        m_follower ? *m_follower : m_follower.emplace(m_file.session.recipe.workFolder, m_file.runCopyFolder());
    const Result<> fetched =
        reach(m_file).and_then([&](const TargetPtr& target) { return follower.update(*target, stop); });
    if (std::exchange(m_scannedPath, follower.logPath()) != follower.logPath())
        m_scanner = LogScanner();

    BuildReport report =
        scanOn(m_scannedPath, m_scanner, follower.hasWholeLog() && follower.status().state != RunState::Running);
    report.status = follower.status();
    report.behind = report.behind || (fetched && !follower.hasWholeLog());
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
