#pragma once

#include "core/plan/plan.h"
#include "core/recipe/fix.h"

namespace kiln {

/// What a fix would change, a line each, such as "MAX_JOBS: 8 → 4", and what must be done again.
struct Preview {
    QStringList changes;
    Redo redo = Redo::Nothing;

    QString prettyRedo() const;
};

Preview preview(const Plan& plan, const Fix& fix);

/// What the build would change that TorchKiln did not create, a sentence each. It needs a yes.
QStringList outsideChanges(const Plan& plan);

} // namespace kiln
