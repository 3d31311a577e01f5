#pragma once

#include <QString>

namespace kiln {

struct Plan;
struct RunStatus;

/// Differs between two plans whose wheels may differ, and not for how fast or where they are built.
QString recipeIdOf(const Plan& plan);

/// A sentence if the status names something that was built from another recipe than the plan's. Else empty.
QString earlierRecipeNotice(const RunStatus& status, const Plan& plan);

} // namespace kiln
