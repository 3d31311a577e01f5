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

/// For GPUs that nvidia-smi did not list. Returns the source.
QString readKernelGpus(const Records& records, const Catalog& catalog, Machine& machine)
{
    for (const QStringList& record : records.all("driver-gpu").mid(0, mostInstallations))
        machine.gpus << Gpu{record.value(0), catalog.capabilityOf(record.value(0))};
    if (!machine.gpus.isEmpty())
        return "/proc/driver/nvidia/gpus";
    // A container sees its host's bus, also when it was given no GPU.
    if (records.has("container"))
        return {};
    for (const QStringList& record : records.all("pci-gpu").mid(0, mostInstallations)) {
        const QString model = captured(R"(\[([^\]]+)\])", record.value(1));
        machine.gpus << Gpu{model.isEmpty() ? "NVIDIA GPU at " + record.value(0) : model, catalog.capabilityOf(model)};
    }
    return "/sys/bus/pci";
}

QString smiComplaint(const Records& records)
{
    QStringList lines;
    for (const QStringList& record : records.all("gpu").mid(0, 3))
        lines << record.value(0);
    return printable(lines.join(u' ').simplified().left(300));
}

/// The kernel writes gfx90a as 90010: the last two parts are hexadecimal in the name.
void readAmd(const Records& records, Machine& machine)
{
    if (!records.has("amd-targets"))
        return;
    QStringList targets;
    for (const QString& word : records.field("amd-targets").split(u' ').mid(0, mostInstallations)) {
        if (const int number = word.toInt(); number > 0)
            targets << QString("gfx%1%2%3").arg(number / 10000).arg(number / 100 % 100, 0, 16).arg(number % 100, 0, 16);
    }
    targets.removeDuplicates();
    noteFact(machine, "amd-gpu", targets.isEmpty() ? absent : targets.join(u';'), "/sys/class/kfd");
    noteFact(machine, "rocm", records.field("rocm").isEmpty() ? absent : records.field("rocm"), "hipcc");
}

} // namespace

void readGpus(const Records& records, const Catalog& catalog, Machine& machine)
{
    noteFact(machine, "driver", captured(R"( (\d{3,}\.\d+(?:\.\d+)?) )", records.field("driver", 1)),
             records.field("driver"));
    readSmi(records, catalog, machine);
    readAmd(records, machine);
    const bool isJetson = readJetsonGpu(records, catalog, machine);
    const bool smiSeesNone = records.field("gpu").contains("No devices were found");
    QString source = isJetson ? records.field("soc") : "nvidia-smi";
    QString complaint;
    if (machine.gpus.isEmpty() && !smiSeesNone) {
        source = readKernelGpus(records, catalog, machine);
        complaint = smiComplaint(records);
    }
    // Always noted, so that a later probe clears an earlier error.
    if (records.has("gpu") || records.has("no-nvidia-smi"))
        noteFact(machine, "driver-error", complaint.isEmpty() ? absent : complaint, "nvidia-smi");
    QStringList names;
    for (const Gpu& gpu : machine.gpus)
        names << gpu.name;
    names.removeDuplicates();
    noteFact(machine, "gpu", names.join(", "), source);

    if (smiSeesNone && names.isEmpty())
        noteFact(machine, "gpu", absent, "nvidia-smi");
    // A Jetson container may hide the device tree, and still has its GPU.
    if (records.has("no-nvidia-smi") && !records.has("driver") && !isJetson && !records.has("l4t")) {
        if (names.isEmpty())
            noteFact(machine, "gpu", absent, "nvidia-smi");
        noteFact(machine, "driver", absent, "/proc/driver/nvidia");
    }
}

} // namespace kiln
