#pragma once

#include "core/target/target.h"

namespace kiln {

/// One connection to a host, which all commands share, also those of other TorchKiln programs.
struct SshLink {
    QString host;
    QString socket;

    /// ssh with its options and the destination. It never logs in by itself.
    QStringList words() const;
};

/// A name of the user's config, [USER@]HOST[:PORT], or the same after ssh://.
bool isSshDestination(const QString& host);

/// Returns at once where there is a connection. A login that was refused or declined is not tried
/// again until allowLogins(), since repeated failures lock accounts.
Result<SshLink> logIn(const QString& host, const std::stop_token& stop, Asking asking);

/// For when the user asks for something anew. Does not block.
void allowLogins();

/// Whether only the user can get past this error.
bool needsLogin(const Error& error);

} // namespace kiln
