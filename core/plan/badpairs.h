#pragma once

#include <QStringList>

#include <optional>

namespace kiln {

struct BadPair;
struct Configuration;

/// The name and version of each part that the pair names, if it applies to the plan.
std::optional<QStringList> foundParts(const BadPair& pair, const Configuration& plan);

/// Applies the workarounds that cost nothing, for the pairs that apply.
void applyFreeWorkarounds(Configuration& plan);

} // namespace kiln
