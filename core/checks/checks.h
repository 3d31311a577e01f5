#pragma once

#include "core/checks/check.h"
#include "core/checks/evidence.h"

// Pure functions; worst first. An unknown fact never blocks.

namespace kiln {

/// Whether the release, the toolchain and the hardware go together. Quick, since it does not yet
/// search for other compilers and toolkits to offer.
QList<Check> compatibilityChecks(const Plan& plan);

/// Adds to each check the swaps that would clear it. Each fix that is left clears its check and brings no new
/// blocker, and fixes with different edits have different ids.
QList<Check> withSwaps(QList<Check> checks, const Plan& plan);

/// As runChecks(), but only with the fixes that each check names itself.
QList<Check> checksWithoutSwaps(const Plan& plan, const Evidence& evidence = {});

/// All that can be known before building, with every fix.
QList<Check> runChecks(const Plan& plan, const Evidence& evidence = {});

/// For a build with no open blocker: whether anything is still known to be wrong with it.
QString prettyClearance(const QList<Check>& checks, const Plan& plan);

} // namespace kiln
