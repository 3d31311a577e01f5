#pragma once

#include "core/checks/check.h"
#include "core/checks/evidence.h"

// Pure functions; worst first. An unknown fact never blocks.

namespace kiln {

/// Whether the release, the toolchain and the hardware go together. Quick, since it does not yet
/// search for other compilers and toolkits to offer.
QList<Check> compatibilityChecks(const Plan& plan);

/// Adds to each check the swaps that would clear it.
QList<Check> withSwaps(QList<Check> checks, const Plan& plan);

/// All that can be known before building, with every fix.
QList<Check> runChecks(const Plan& plan, const Evidence& evidence = {});

} // namespace kiln
