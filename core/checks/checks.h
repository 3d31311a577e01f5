#pragma once

#include "core/checks/check.h"
#include "core/evidence/evidence.h"

// Pure functions; worst first. An unknown fact never blocks.

namespace kiln {

/// Whether the release, the toolchain and the hardware go together. Quick, since it does not yet
/// search for other compilers and toolkits to offer.
QList<Check> compatibilityChecks(const Plan& plan);

/// All that can be known before building, with only the fixes that each check names itself.
QList<Check> checksWithoutSwaps(const Plan& plan, const Evidence& evidence = {});

/// For a build with no open blocker: whether anything is still known to be wrong with it.
QString prettyClearance(const QList<Check>& checks, const Plan& plan);

} // namespace kiln
