#pragma once

#include "core/catalog/catalog.h"

namespace kiln {

/// Reads a catalogue's files from a directory, or from below an http or https URL. Blocks.
Result<CatalogFiles> fetchCatalog(const QString& place);

} // namespace kiln
