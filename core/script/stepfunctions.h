#pragma once

#include <QString>

namespace kiln {

struct Plan;

/// A function step_NAME for each step, with its commands written out.
QString renderStepFunctions(const Plan& plan);
/// What the runtime needs for the steps that are named after a package.
QString renderPackageHooks(const Plan& plan);

} // namespace kiln
