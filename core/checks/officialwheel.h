#pragma once

#include "core/checks/check.h"

#include <optional>

namespace kiln {

struct Plan;

/// A note with the pip command, where upstream's own wheel of this release is known to serve the machine and
/// nothing in the recipe shows that the user needs more.
std::optional<Check> officialWheel(const Plan& plan);

} // namespace kiln
