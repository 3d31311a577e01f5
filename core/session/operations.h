#pragma once

#include "core/checks/checks.h"
#include "core/machine/probe.h"
#include "core/run/control.h"
#include "core/run/losses.h"
#include "core/session/store.h"

// What the wizard and the command line do with a session. All that take a SessionFile block.

namespace kiln {

Result<> requireAccepted(const SessionFile& file);
/// The only way from a session to its target. Refuses a session that is not accepted.
Result<TargetPtr> reach(const SessionFile& file, const std::stop_token& stop = {}, Asking asking = Asking::Allowed);
/// The same with the recipe's modules loaded, so that commands see what the build will.
Result<TargetPtr> reachAsBuild(const SessionFile& file, const std::stop_token& stop = {});

struct Survey {
    Machine machine;
    Evidence evidence;

    /// Keeps in the session what its plan depends on.
    void applyTo(Session& session, const Catalog& catalog) const;
};

ProbeHints probeHints(const Recipe& recipe);
/// Probes the machine afresh, and gathers the evidence for the plan that follows from it.
Result<Survey> survey(const SessionFile& file, const Catalog& catalog, const std::stop_token& stop = {});

/// Where the user has chosen no release: that of their source folder, or else the one to recommend.
Version defaultRelease(const Session& session, const Evidence& evidence, const Catalog& catalog);

/// The catalogue's releases and those among the refreshed tags, newest first.
QList<Version> offeredReleases(const Session& session, const Catalog& catalog);

/// The checks of the plan, and those of how its target is reached.
QList<Check> checksOf(const Session& session, const Plan& plan, const Evidence& evidence);
/// The blockers that the user has not overridden.
QList<Check> openBlockers(const QList<Check>& checks, const Session& session);

/// The keychain's key for the source's token. Empty where there can be none.
QString tokenKey(const Recipe& recipe);
/// The repository whose tags the user would want listed.
QString tagRepository(const Session& session, const Catalog& catalog);
/// Through the recipe's mirrors and proxy. Blocks.
Result<QStringList> listTagsOf(const Session& session, const Secrets& secrets, const std::stop_token& stop = {});

/// Starts the session's very script. The caller has dealt with blockers and asked for any yes.
Result<> startBuild(const SessionFile& file, const Catalog& catalog, RunMode mode, const Secrets& secrets = {},
                    const QString& lastStep = {});
/// What starting it would discard.
Result<QList<Loss>> lossesOf(const SessionFile& file, const Catalog& catalog, RunMode mode);
Result<> stopBuild(const SessionFile& file);
/// Ends the processes that a killed build has left. A build that runs is left alone.
Result<> endLeftovers(const SessionFile& file, const std::stop_token& stop = {});
Result<> pauseBuild(const SessionFile& file, bool isPaused);
/// Gives the running build the session's budget.
Result<> sendBudget(const SessionFile& file);

} // namespace kiln
