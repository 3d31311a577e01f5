#pragma once

#include "core/session/store.h"

namespace kiln {

// How a session reaches its build machine. These block.

Result<> requireAccepted(const SessionFile& file);
/// The only way from a session to its target. Refuses a session that is not accepted.
Result<TargetPtr> reach(const SessionFile& file, const std::stop_token& stop = {}, Asking asking = Asking::Allowed);
/// The same with the recipe's modules loaded, so that commands see what the build will.
Result<TargetPtr> reachAsBuild(const SessionFile& file, const std::stop_token& stop = {});

} // namespace kiln
