#pragma once

#include "core/verify/verification.h"

namespace kiln {

struct Peer {
    TargetPtr target;
    QString name;
    QString python;
    /// Empty for whichever reaches the other.
    QString interface;
};

/// What is left empty is worked out.
struct PeerOptions {
    int port = 0;
    QString backend;
    std::chrono::seconds limit{60};
};

/// An all-reduce between two machines that both have torch. The first holds the rendezvous. Blocks
/// for at most the limit in each of its three parts, after which no process is left on either.
Result<VerificationReport> tryPeers(const Peer& first, const Peer& second, const PeerOptions& options,
                                    const std::stop_token& stop = {});

} // namespace kiln
