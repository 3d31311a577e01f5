#pragma once

#include "core/machine/machine.h"
#include "core/plan/kept.h"

namespace kiln {

struct Catalog;

/// The machines that a build involves.
struct Hosts {
    /// As it was found, which on a cluster is the login node.
    Machine probed;
    /// Where the compilers run: with the kept toolchain first, and with a Slurm job's cores and memory.
    Machine build;
    /// What is known of the machine that the wheel is for: the destination, or else the build machine.
    Machine run;
    /// The recipe's request to Slurm, with TorchKiln's choices for what it leaves out.
    QMap<QString, QString> allocation;

    Version l4t() const { return run.version("l4t") ? run.version("l4t") : build.version("l4t"); }
    bool isJetson() const { return bool(l4t()); }
    /// Most machines are, so an unknown one is taken for that.
    bool mayBeX86() const;
    /// "x86_64", "aarch64", "arm32" and so on.
    QString cpuFamily() const;
};

Hosts planHosts(const Machine& probed, const KeptToolchain& kept, const Recipe& recipe, const Catalog& catalog);

} // namespace kiln
