#pragma once

#include "core/run/status.h"
#include "core/session/store.h"

namespace kiln {

/// One run of a session's script. The target keeps them all.
struct Attempt {
    int number = 0;
    RunState state = RunState::Interrupted;
    qint64 started = 0;
    /// Zero for one that runs or has vanished.
    qint64 ended = 0;
    QString lastStep;
    /// On the target.
    QString log;

    /// Its number, state, last step, start and length.
    QStringList prettyCells() const;

    static void fields(auto& self, auto&& field)
    {
        field("number", self.number);
        field("state", self.state);
        field("started", self.started);
        field("ended", self.ended);
        field("lastStep", self.lastStep);
        field("log", self.log);
    }
};

/// Oldest first. Blocks.
Result<QList<Attempt>> attemptsOf(const SessionFile& file, const std::stop_token& stop = {});
/// A file on this machine that holds the attempt's log. Blocks.
Result<QString> fetchLog(const SessionFile& file, const Attempt& attempt, const std::stop_token& stop = {});

} // namespace kiln
