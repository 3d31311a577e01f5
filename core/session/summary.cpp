#include "core/session/summary.h"

#include "core/base/tr.h"
#include "core/run/follower.h"
#include "core/session/operations.h"

#include <QDateTime>
#include <QFileInfo>

namespace kiln {
namespace {

SessionSummary summarise(const QString& path, const Catalog& catalog, const std::stop_token& stop)
{
    const QFileInfo info(path);
    SessionSummary summary{
        .path = path, .name = info.completeBaseName(), .changed = info.lastModified().toSecsSinceEpoch()};
    const auto file = loadSession(path, catalog);
    if (!file) {
        summary.error = file.error().text();
        return summary;
    }
    RunFollower follower(file->session.recipe.workFolder, file->runCopyFolder());
    // With no answer, the last known state stands.
    if (follower.status().state == RunState::Running)
        (void)reach(*file).and_then([&](const TargetPtr& target) { return follower.update(*target, stop); });
    summary.version = file->session.recipe.torch().version;
    summary.target = file->session.target.prettyName();
    summary.state = follower.status().state;
    summary.changed = std::max(summary.changed, follower.status().ended);
    return summary;
}

} // namespace

QString SessionSummary::prettyState() const
{
    return error.isEmpty() ? kiln::prettyState(state) : Tr::tr("Damaged");
}

QList<SessionSummary> summariseAll(const Catalog& catalog, const std::stop_token& stop)
{
    QList<SessionSummary> summaries;
    for (const QString& path : knownSessions())
        summaries << summarise(path, catalog, stop);
    return summaries;
}

} // namespace kiln
