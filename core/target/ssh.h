#pragma once

#include "core/target/target.h"

namespace kiln {

/// A target behind the system's OpenSSH, and there behind the prefix if it has any words.
Result<TargetPtr> openSsh(const QString& host, const QStringList& prefix, const QString& name,
                          const std::stop_token& stop, Asking asking);

/// The names that the user's ~/.ssh/config gives to hosts, without patterns. Reads the disk.
QStringList configuredHosts();

} // namespace kiln
