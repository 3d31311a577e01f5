#pragma once

#include "core/plan/plan.h"

namespace kiln {

/// The catalogue's images in which the plan's release, CUDA and destination meet the fewest
/// problems, best first. None for a Jetson, whose images come with its JetPack.
QStringList fittingImages(const Plan& plan);

/// The plan as it would be in an image. What names a path of the present machine is left out.
Plan planInImage(const Plan& plan, const QString& image);

} // namespace kiln
