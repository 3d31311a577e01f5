#include "core/sessions/attempts.h"

#include "core/base/bundle.h"
#include "core/base/names.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/run/follower.h"
#include "core/session/access.h"
#include "core/target/records.h"
#include "core/target/transfer.h"

#include <QDateTime>
#include <QLocale>

namespace kiln {
namespace {

/// A log that still grows has no checksum to copy it by.
Result<QString> followedLog(const SessionFile& file, const Target& target, const std::stop_token& stop)
{
    RunFollower follower(file.session.recipe.workFolder, file.runCopyFolder());
    do {
        if (const auto updated = follower.update(target, stop); !updated)
            return failure(updated);
    } while (!follower.hasWholeLog());
    return follower.logPath();
}

} // namespace

QStringList Attempt::prettyCells() const
{
    return {QString::number(number), prettyState(state), prettyStepName(lastStep),
            QLocale().toString(QDateTime::fromSecsSinceEpoch(started), QLocale::ShortFormat),
            ended >= started ? durationText(ended - started) : QString()};
}

Result<QList<Attempt>> attemptsOf(const SessionFile& file, const std::stop_token& stop)
{
    const Command command{bundle("sessions/attempts.sh"), {file.session.recipe.workFolder}};
    return reach(file, stop)
        .and_then([&](const TargetPtr& target) { return target->run(command, stop); })
        .and_then([](const Output& output) -> Result<QList<Attempt>> {
            if (output.exitCode < 0)
                return failure(linkLost, Tr::tr("The machine did not answer in time."), Tr::tr("Try again."));
            Records records;
            records.add(output.out);
            QList<Attempt> attempts;
            for (const QStringList& row : records.all("attempt")) {
                attempts << Attempt{row.value(0).toInt(),
                                    fromName<RunState>(row.value(1)).value_or(RunState::Interrupted),
                                    row.value(2).toLongLong(),
                                    row.value(3).toLongLong(),
                                    row.value(4),
                                    row.value(5)};
            }
            return attempts;
        });
}

Result<QString> fetchLog(const SessionFile& file, const Attempt& attempt, const std::stop_token& stop)
{
    return reach(file, stop).and_then([&](const TargetPtr& target) -> Result<QString> {
        if (target->isThisMachine())
            return attempt.log;
        if (attempt.state == RunState::Running)
            return followedLog(file, *target, stop);
        const QString folder = file.runCopyFolder() + "/attempts/" + QString::number(attempt.number);
        return openTarget({})
            .and_then([&](const TargetPtr& here) { return copyFile(*target, attempt.log, *here, folder, {}, stop); })
            .map([](const Copied& copied) { return copied.path; });
    });
}

} // namespace kiln
