#pragma once

#include "app/cli/commands.h"

namespace kiln::cli {

/// The session that the first operand names.
Result<SessionFile> openSession(const Arguments& arguments);

/// For what has just been shown: --yes, or an answer on the terminal.
Result<> requireYes(const Arguments& arguments);

/// Brings the session's machine up to date, in memory. A described machine gives no evidence.
Result<Evidence> resurvey(SessionFile& file);
/// The same for commands that can do without: a stranger's or unreachable session is judged as stored.
Evidence resurveyIfPossible(SessionFile& file);

} // namespace kiln::cli
