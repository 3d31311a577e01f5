#pragma once

#include "core/run/control.h"
#include "core/run/losses.h"
#include "core/session/store.h"

namespace kiln {

// Commands to a session's build. These block.

/// Starts the session's very script. The caller has dealt with blockers and asked for any yes.
Result<> startBuild(const SessionFile& file, const Catalog& catalog, RunMode mode, const Secrets& secrets = {},
                    const QString& lastStep = {});
/// What starting it would discard.
Result<QList<Loss>> lossesOf(const SessionFile& file, const Catalog& catalog, RunMode mode);
Result<> stopBuild(const SessionFile& file);
/// Ends the processes that a killed build has left. A build that runs is left alone.
Result<> endLeftovers(const SessionFile& file, const std::stop_token& stop = {});
Result<> pauseBuild(const SessionFile& file, bool isPaused);
/// Gives the running build the session's budget.
Result<> sendBudget(const SessionFile& file);

} // namespace kiln
