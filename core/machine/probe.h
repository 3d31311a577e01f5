#pragma once

#include "core/machine/machine.h"
#include "core/target/records.h"
#include "core/target/target.h"

namespace kiln {

struct Catalog;

/// Places that the user has named, which a search alone might miss.
struct ProbeHints {
    QString workFolder = "~";
    QStringList pythons;
    QStringList compilers;
    QStringList cudaFolders;

    bool operator==(const ProbeHints&) const = default;
};

/// Runs the probes of resources/probe side by side, and blocks until they end. Fails only if the
/// target cannot be reached, or prints without end; whatever else goes wrong leaves a fact unknown.
Result<Machine> probeMachine(const Target& target, const Catalog& catalog, const ProbeHints& hints = {},
                             const std::stop_token& stop = {});

/// Runs the commands side by side, and joins what they print.
Result<Records> runProbes(const Target& target, const QList<Command>& probes, const std::stop_token& stop);

/// A file of resources/probe with the functions that it builds on.
QString probeScript(const QString& name);

} // namespace kiln
