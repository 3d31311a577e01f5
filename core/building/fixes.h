#pragma once

#include "core/building/monitor.h"
#include "core/evidence/evidence.h"

// Fixes, as a session remembers them. The report is that of its latest attempt.

namespace kiln {

/// Best first, and none that has failed. The plan is the session's.
QList<Fix> offeredFixes(const Session& session, const Plan& plan, const BuildReport& report, const Finding& finding);

/// Those for the last failure first, then those of the checks, each with an id of its own.
QList<Fix> allOfferedFixes(const Session& session, const BuildReport& report, const Evidence& evidence);

enum class Attendance { ByUser, Unattended };
/// Edits the recipe and records how to undo that. Changes nothing when it fails.
Result<> applyFix(Session& session, const Fix& fix, const BuildReport& report,
                  Attendance attendance = Attendance::ByUser);

/// The latest fix with this id, or of all for an empty one. Later changes to other things stay.
Result<AppliedFix> undoFix(Session& session, const QString& id, const BuildReport& report);

} // namespace kiln
