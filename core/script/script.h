#pragma once

#include <QString>

namespace kiln {

struct Plan;

/// The whole of build.sh: the plan's settings, then the files of resources/script. A pure function.
QString renderScript(const Plan& plan);

} // namespace kiln
