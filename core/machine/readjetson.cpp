#include "core/base/text.h"
#include "core/catalog/catalog.h"
#include "core/machine/readers.h"

namespace kiln {
namespace {

void readL4t(const Records& records, Machine& machine)
{
    const QString release = records.field("l4t", 1);
    const QString major = captured(R"(R(\d+) \(release\))", release);
    const QString revision = captured(R"(REVISION: ([\d.]+))", release);
    if (!major.isEmpty() && !revision.isEmpty())
        noteFact(machine, "l4t", major + u'.' + revision, records.field("l4t"));
    else if (records.has("l4t-package"))
        noteFact(machine, "l4t", captured(R"( (\d+\.[\d.]+)-)", records.field("l4t-package", 1)), "dpkg-query");
    else if (!records.has("l4t"))
        noteFact(machine, "l4t", absent, "/etc/nv_tegra_release");
}

/// Mode 0 is not always the fastest. That is the one without a power limit, or else the one with
/// the most cores, and of those the one with the most watts.
void readPowerModes(const Records& records, Machine& machine)
{
    const QString status = captured(R"(pmode:0*(\d+))", records.field("power-status", 1));
    std::tuple<int, int, int> bestRank{-1, 0, 0};
    for (const QStringList& mode : records.all("power-mode")) {
        const QString name = mode.value(1);
        if (!matchesWhole(R"(\d{1,3} \w+)", mode.value(0) + u' ' + name))
            continue;
        if (mode.value(0) == status)
            noteFact(machine, "power-mode", name, records.field("power-status"));
        const std::tuple rank{int(name.contains("MAXN")) + int(name.contains("MAXN_SUPER")), mode.value(2).toInt(),
                              captured(R"((\d+)W)", name).toInt()};
        if (rank > bestRank) {
            bestRank = rank;
            noteFact(machine, "best-power-mode", mode.value(0) + u' ' + name, "/etc/nvpmodel.conf");
        }
    }
}

} // namespace

void deriveJetpack(const Catalog& catalog, Machine& machine)
{
    const Version jetpack = catalog.jetpackOf(machine.version("l4t"));
    machine.facts.remove("jetpack");
    noteFact(machine, "jetpack", jetpack.text(), "L4T");
}

void readJetson(const Records& records, const Catalog& catalog, Machine& machine)
{
    // The disk comes last, so the probe has looked for all of these.
    if (!records.has("disk"))
        return;
    readL4t(records, machine);
    deriveJetpack(catalog, machine);
    readPowerModes(records, machine);
    noteFact(machine, "temperature", captured(R"(^([1-9]\d{0,2})$)", records.field("temperature")),
             "/sys/class/thermal");
}

} // namespace kiln
