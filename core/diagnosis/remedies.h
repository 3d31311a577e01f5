#pragma once

#include "core/diagnosis/scanner.h"

namespace kiln {

struct Plan;

/// The finding's fixes that apply to this build, with its values filled in. Best first.
QList<Fix> fixesFor(const Finding& finding, const Plan& plan);

/// For a log with no session: advice in general terms, with nothing to apply.
QList<Fix> generalFixes(const Finding& finding);

} // namespace kiln
