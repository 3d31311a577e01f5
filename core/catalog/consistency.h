#pragma once

#include "core/catalog/catalog.h"

namespace kiln {

/// Whether a catalogue from outside has all that the code and existing sessions rely on.
Result<> requireConsistent(const Catalog& catalog, const Catalog& builtIn);

} // namespace kiln
