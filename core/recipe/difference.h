#pragma once

#include "core/recipe/edit.h"

namespace kiln {

/// The edits that turn one recipe into the other. They touch nothing that is the same in both.
QList<Edit> editsBetween(Recipe from, const Recipe& to, const Catalog& catalog);

} // namespace kiln
