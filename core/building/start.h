#pragma once

#include "core/checks/check.h"
#include "core/run/control.h"
#include "core/run/losses.h"
#include "core/session/store.h"

namespace kiln {

/// What the user has agreed to for one start.
struct Consent {
    /// As outsideChanges() gave them. Any other list needs a new yes.
    QStringList outsideChanges;
    bool discardsWork = false;
};

/// Why a build must not start yet. Only the first kind that applies is filled in.
struct Obstacles {
    QList<Check> blockers;
    QStringList outsideChanges;
    QList<Loss> losses;

    bool isEmpty() const { return blockers.isEmpty() && outsideChanges.isEmpty() && losses.isEmpty(); }
};

/// What the build would change outside its directory, unless the user has agreed to exactly that.
QStringList changesNeedingConsent(const Plan& plan, const Consent& consent);

/// The rule for starting. Ask again after each yes, and call startBuild() once nothing is left. The checks are those
/// of a fresh survey. Blocks.
Result<Obstacles> obstaclesTo(RunMode mode, const SessionFile& file, const QList<Check>& checks,
                              const Consent& consent);

/// Runs the session's full script. Blocks until it has begun.
Result<> startBuild(const SessionFile& file, const Catalog& catalog, RunMode mode, const Secrets& secrets = {},
                    const QString& lastStep = {});

} // namespace kiln
