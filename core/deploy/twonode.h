#pragma once

#include "core/session/store.h"
#include "core/verify/peers.h"

namespace kiln {

// An all-reduce between two machines. These block.

struct SecondMachine {
    TargetSpec target;
    /// One that has torch. If empty, the session's wheels go into a new venv there.
    QString python;
    QString interface;
    /// The first machine's.
    QString ownInterface;
    PeerOptions options;
};

Result<VerificationReport> verifyOnTwoNodes(const SessionFile& file, const SecondMachine& second,
                                            const std::stop_token& stop = {});
/// For a torch that belongs to no session.
Result<VerificationReport> verifyOnTwoNodes(const TargetSpec& target, const QString& python,
                                            const SecondMachine& second, const std::stop_token& stop = {});

} // namespace kiln
