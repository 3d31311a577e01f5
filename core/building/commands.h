#pragma once

#include "core/session/store.h"

namespace kiln {

// Commands to a session's build. These block.

Result<> stopBuild(const SessionFile& file);
/// Ends the processes that a killed build has left. A build that runs is left alone.
Result<> endLeftovers(const SessionFile& file, const std::stop_token& stop = {});
Result<> pauseBuild(const SessionFile& file, bool isPaused);
/// Gives the running build the session's budget.
Result<> sendBudget(const SessionFile& file);

} // namespace kiln
