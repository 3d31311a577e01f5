#pragma once

#include "core/checks/checks.h"

namespace kiln {

/// Adds to each check the swaps that would clear it. Each fix that is left clears its check and brings no new
/// blocker, and fixes with different edits have different ids.
QList<Check> withSwaps(QList<Check> checks, const Plan& plan);
/// All that can be known before building, with every fix.
QList<Check> runChecks(const Plan& plan, const Evidence& evidence = {});

} // namespace kiln
