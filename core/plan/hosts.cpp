#include "core/plan/hosts.h"

#include "core/machine/facts.h"
#include "core/plan/allocation.h"

namespace kiln {

bool Hosts::mayBeX86() const
{
    return !isJetson() && (build.text("arch").isEmpty() || build.text("arch") == u"x86_64");
}

QString Hosts::cpuFamily() const
{
    if (mayBeX86())
        return "x86_64";
    const QString arch = build.text("arch");
    if (arch.startsWith("armv") || arch == u"armhf")
        return "arm32";
    return isJetson() || arch == u"arm64" ? "aarch64" : arch;
}

Hosts planHosts(const Machine& probed, const KeptToolchain& kept, const Recipe& recipe, const Catalog& catalog)
{
    Hosts hosts{probed, withKept(probed, kept, recipe)};
    if (recipe.slurm.isOn)
        hosts.allocation = allocate(hosts.build, recipe.slurm, catalog);
    hosts.run = recipe.destination.isEmpty() ? hosts.build : corrected({}, recipe.destination, catalog);
    return hosts;
}

} // namespace kiln
