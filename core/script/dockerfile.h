#pragma once

#include <QString>

namespace kiln {

struct Plan;

/// A Dockerfile that runs the plan's script in the image, and leaves the wheel as its result.
QString renderDockerfile(const Plan& plan, const QString& image);

} // namespace kiln
