#pragma once

#include "core/machine/facts.h"

// The machine that a wheel is built for is known by a few facts, however they were found.

namespace kiln {

/// Those that decide whether a wheel loads.
QList<FactSpec> destinationFactSpecs();

/// Of a machine that was probed.
Assumptions destinationFacts(const Machine& machine, const Catalog& catalog);
/// From what `python -m torch.utils.collect_env` printed, also inside other text.
Result<Assumptions> readCollectEnv(const QString& text, const Catalog& catalog);

} // namespace kiln
