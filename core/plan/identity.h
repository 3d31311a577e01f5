#pragma once

#include <QString>

namespace kiln {

struct Plan;

/// Differs between two plans whose wheels may differ, and not for how fast or where they are built.
QString recipeIdOf(const Plan& plan);

} // namespace kiln
