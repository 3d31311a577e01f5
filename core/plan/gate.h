#pragma once

#include <QStringList>

namespace kiln {

struct Plan;

/// What CMake's Summary has to say for the build to go on, as "USE_CUDA=1". Only what the user or
/// TorchKiln asked for is here, not what PyTorch would merely try.
QStringList gateExpectations(const Plan& plan);

} // namespace kiln
