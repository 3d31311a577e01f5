#pragma once

#include "core/recipe/edit.h"

namespace kiln {

/// The edit that puts this file, as it is now, in a recipe. Reads the disk.
Result<Edit> patchEdit(const QString& path);

Result<> validatePatch(const Patch& patch);

} // namespace kiln
