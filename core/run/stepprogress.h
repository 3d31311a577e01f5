#pragma once

#include "core/log/progress.h"
#include "core/run/status.h"

namespace kiln {

/// How far the step is that runs, or that ran last without finishing.
struct StepProgress {
    enum class Unit { Files, Submodules, Percent };

    /// Empty if no step has a count.
    QString step;
    Unit unit = Unit::Files;
    int done = 0;
    int total = 0;

    QString prettyText() const;
};

StepProgress stepProgress(const RunStatus& status, const Progress& ninja);

} // namespace kiln
