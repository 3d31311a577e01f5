#pragma once

#include "core/session/store.h"
#include "core/verify/verification.h"

namespace kiln {

// Installing a session's wheels into any environment. These block.

struct Installation {
    TargetSpec target;
    QString python;
    /// Also has the environment's pip refuse another torch.
    bool pins = false;
};

/// What it would change, a line each. An error where the wheels cannot go there.
Result<QStringList> previewInstall(const SessionFile& file, const Installation& installation,
                                   const std::stop_token& stop = {});
/// Then verifies there.
Result<VerificationReport> install(const SessionFile& file, const Installation& installation,
                                   const std::stop_token& stop = {});

/// Where the wheels and their venv go on another machine.
QString peerFolder(const Session& session);
/// The session's wheels as paths on that machine, where they are copied if it is another.
Result<QStringList> wheelsOn(const SessionFile& file, const TargetSpec& spec, const Target& target,
                             const std::stop_token& stop);
/// A release's own limit on NumPy is not in its wheel.
QStringList runTimeRequirements(const Plan& plan);

} // namespace kiln
