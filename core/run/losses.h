#pragma once

#include "core/run/control.h"

namespace kiln {

/// Compiled files or an environment that a run would discard.
struct Loss {
    /// "build" or "environment".
    QString part;
    /// How long it took to make. Zero if that is not known.
    qint64 seconds = 0;
    /// "clean", "source", "toolchain" or "python".
    QString reason;
    QString path;

    QString prettyText() const;
};

/// Asks the script, which changes nothing. Blocks.
Result<QList<Loss>> lossesOfRun(const Target& target, const QString& script, RunMode mode);

} // namespace kiln
