#pragma once

#include "core/session/store.h"
#include "core/verify/verification.h"

namespace kiln {

// Verifying a torch that belongs to no session. These block.

struct InstalledTorchReport {
    VerificationReport results;
    /// The recipe of a build that has what this torch lacks. Empty if it lacks nothing.
    QList<Edit> remedy;
    Machine machine;
};

Result<InstalledTorchReport> verifyInstalledTorch(const TargetSpec& target, const QString& python,
                                                  const std::stop_token& stop = {});
/// Not saved yet.
Result<SessionFile> sessionFor(const InstalledTorchReport& examination, const TargetSpec& target, const QString& path);

} // namespace kiln
