#include "core/base/text.h"
#include "core/catalog/catalog.h"
#include "core/machine/readers.h"

namespace kiln {
namespace {

/// A Jetson's GPU is known by its chip: "Orin Nano" is no "Nano", and older boards have no nvidia-smi.
bool readJetsonGpu(const Records& records, const Catalog& catalog, Machine& machine)
{
    for (const GpuFamily& family : catalog.gpus) {
        for (const QString& soc : family.socs) {
            if (records.field("soc", 1).contains(soc)) {
                const QString board = records.field("board", 1).trimmed();
                machine.gpus = {Gpu{board.isEmpty() ? soc : board, family.capability}};
                return true;
            }
        }
    }
    return false;
}

void readSmi(const Records& records, const Catalog& catalog, Machine& machine)
{
    for (const QStringList& record : records.all("gpu").mid(0, mostInstallations)) {
        const QStringList columns = record.value(0).split(", ");
        if (columns.size() < 3 || columns.size() > 4 || !matchesWhole(R"(\d+\.[\d.]+|\[?N/A\]?)", columns[1]))
            continue;
        const Version told(captured(R"(^(\d{1,2}\.\d)$)", columns.value(3)));
        machine.gpus << Gpu{columns[0], told ? told : catalog.capabilityOf(columns[0]), columns[2].toInt() * mebibyte};
        noteFact(machine, "driver", captured(R"(^([\d.]+)$)", columns[1]), "nvidia-smi");
    }
}

} // namespace

void readGpus(const Records& records, const Catalog& catalog, Machine& machine)
{
    noteFact(machine, "driver", captured(R"( (\d{3,}\.\d+(?:\.\d+)?) )", records.field("driver", 1)),
             records.field("driver"));
    readSmi(records, catalog, machine);
    const bool isJetson = readJetsonGpu(records, catalog, machine);
    QStringList names;
    for (const Gpu& gpu : machine.gpus)
        names << gpu.name;
    names.removeDuplicates();
    noteFact(machine, "gpu", names.join(", "), isJetson ? records.field("soc") : "nvidia-smi");

    if (records.field("gpu").contains("No devices were found") && names.isEmpty())
        noteFact(machine, "gpu", absent, "nvidia-smi");
    // A Jetson container may hide the device tree, and still has its GPU.
    if (records.has("no-nvidia-smi") && !records.has("driver") && !isJetson && !records.has("l4t")) {
        noteFact(machine, "gpu", absent, "nvidia-smi");
        noteFact(machine, "driver", absent, "/proc/driver/nvidia");
    }
}

} // namespace kiln
