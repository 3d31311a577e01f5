#pragma once

#include "core/run/status.h"

namespace kiln {

struct Plan;

/// A sentence if the status names something that was built from another recipe than the plan's. Else empty.
QString earlierRecipeNotice(const RunStatus& status, const Plan& plan);

} // namespace kiln
