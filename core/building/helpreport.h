#pragma once

#include "core/building/monitor.h"

namespace kiln {

/// Markdown for a forum, without secrets, user names or host names. Whatever comes from a log or
/// from the user stands in code blocks. The session is null for a log that has none. Reads the log.
QString helpReport(const BuildReport& report, const Session* session);

} // namespace kiln
