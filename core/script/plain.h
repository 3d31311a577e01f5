#pragma once

#include <QString>

namespace kiln {

struct Plan;

constexpr int longestPlainScript = 60;

/// The commands that an expert would type for the plan, to read and to pass on. A pure function.
QString renderPlainScript(const Plan& plan);

} // namespace kiln
