#pragma once

#include "core/machine/facts.h"
#include "core/target/target.h"

namespace kiln {

/// The facts of a machine that a wheel is to be for. Blocks.
Result<Assumptions> probeDestination(const TargetSpec& destination, const std::stop_token& stop = {});

} // namespace kiln
