#pragma once

#include "core/recipe/option.h"

namespace kiln {

/// Builds the rows anew. Use recipeOptions().
QList<Option> optionTable(const Catalog& catalog);

} // namespace kiln
