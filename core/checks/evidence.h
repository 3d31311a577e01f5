#pragma once

#include "core/base/version.h"
#include "core/target/target.h"

#include <optional>

namespace kiln {

struct Plan;

struct SourceEvidence {
    bool exists = false;
    bool hasBuildFiles = false;
    /// From version.txt.
    Version version;
};

/// What only a command on the target can tell about a plan. Whatever is unset was not looked at.
struct Evidence {
    std::optional<SourceEvidence> source;
};

/// All of the plan that the evidence depends on. While this stays, gathered evidence holds.
QStringList evidenceQuestion(const Plan& plan);

/// Blocks. Changes nothing on the target.
Result<Evidence> gatherEvidence(const Target& target, const Plan& plan, const std::stop_token& stop = {});

} // namespace kiln
