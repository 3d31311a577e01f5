#pragma once

#include <QString>

namespace kiln {

struct Plan;

/// The whole of build.sh: the plan's settings, its steps, and the parts of resources/script that they use. A pure
/// function.
QString renderScript(const Plan& plan);
/// The same without its last line, so that it only defines its functions.
QString renderFunctions(const Plan& plan);

/// As a run's status has it. The budget and the settings' reasons are left out, since the one may
/// change meanwhile, and the language of the others.
QString scriptDigest(const Plan& plan);

} // namespace kiln
