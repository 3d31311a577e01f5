#pragma once

#include "core/checks/check.h"
#include "core/evidence/evidence.h"
#include "core/machine/probe.h"
#include "core/session/store.h"

namespace kiln {

struct Survey {
    Machine machine;
    Evidence evidence;

    /// Keeps in the session what its plan depends on.
    void applyTo(Session& session, const Catalog& catalog) const;
};

ProbeHints probeHints(const Recipe& recipe);
/// Probes the machine afresh, and gathers the evidence for the plan that follows from it.
Result<Survey> survey(const SessionFile& file, const Catalog& catalog, const std::stop_token& stop = {});
/// The checks of the plan, and those of how its target is reached.
QList<Check> checksOf(const Session& session, const Plan& plan, const Evidence& evidence);
/// The blockers that the user has not overridden.
QList<Check> openBlockers(const QList<Check>& checks, const Session& session);

} // namespace kiln
