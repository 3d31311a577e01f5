#pragma once

#include "core/checks/check.h"

namespace kiln {

struct Plan;

/// A change of one part, to another that is installed or can be provided.
struct Swap {
    Fix fix;
    /// How large a change it is: one for what is installed, more for a download, most for work by hand.
    int cost = 0;
};

/// More than any download, and less than work by hand.
constexpr int lostFeatureCost = 7;

/// Cheapest first.
QList<Swap> swapsFor(Part part, const Plan& plan);

/// Whether the edits choose the toolkit or the compiler, if that is the part.
bool chooses(const QList<Edit>& edits, Part part);

/// Ordered so that fewer is better, and a blocker outweighs any number of warnings.
struct Problems {
    qsizetype blockers = 0;
    qsizetype warnings = 0;

    auto
    operator<=>(const Problems&) const = default; // NOLINT(modernize-use-nullptr): it sees the 0 that <=> compares with
};

inline Problems problemsIn(const QList<Check>& checks)
{
    return {countOf(checks, Severity::Blocker), countOf(checks, Severity::Warning)};
}

} // namespace kiln
