#pragma once

#include "core/recipe/edit.h"

// What a recipe builds besides torch: torchvision and NCCL.

namespace kiln {

/// In the order in which a command line applies them.
QStringList companionOptions();
/// For an edit that has one of those options.
Result<> editCompanion(Recipe& recipe, const Edit& edit);

/// The edits that lead from one recipe's companions to the other's. They may change variables too.
QList<Edit> companionEditsBetween(const Recipe& from, const Recipe& to);

} // namespace kiln
