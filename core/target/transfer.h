#pragma once

#include "core/target/target.h"

#include <functional>

namespace kiln {

using TransferProgress = std::function<void(qint64 done, qint64 total)>;

struct Copied {
    QString path;
    QString sha256;
};

/// Copies a file from one target into a folder of another, either of which may be this machine.
/// A copy that broke off goes on where it was, and the file gets its name only once its SHA-256
/// agrees. Blocks.
Result<Copied> copyFile(const Target& from, const QString& path, const Target& to, const QString& folder,
                        const TransferProgress& progress = {}, const std::stop_token& stop = {});

} // namespace kiln
