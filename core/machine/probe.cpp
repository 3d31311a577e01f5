#include "core/machine/probe.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/machine/readers.h"

#include <QThreadPool>
#include <QtConcurrentMap>

namespace kiln {

QString probeScript(const QString& name)
{
    return resourceText("probe/common.sh") + resourceText("probe/" + name + ".sh");
}

Result<Machine> probeMachine(const Target& target, const Catalog& catalog, const ProbeHints& hints,
                             const std::stop_token& stop)
{
    const QList<Command> probes{
        {resourceText("probe/temperature.sh") + probeScript("system"), {hints.workFolder}},
        {probeScript("tools"), hints.compilers},
        {probeScript("pythons"), QStringList{resourceText("probe/describe_python.py")} + hints.pythons},
        {probeScript("cuda"), hints.cudaFolders},
        {probeScript("gpus")},
    };
    return runProbes(target, probes, stop).map([&](const Records& records) { return readMachine(records, catalog); });
}

Result<Records> runProbes(const Target& target, const QList<Command>& probes, const std::stop_token& stop)
{
    // These threads only wait, so their number has nothing to do with cores.
    QThreadPool pool;
    pool.setMaxThreadCount(static_cast<int>(probes.size()));
    const auto outputs = QtConcurrent::blockingMapped<QList<Result<Output>>>(
        &pool, probes, [&](const Command& probe) { return target.run(probe, stop); });

    Records records;
    for (const Result<Output>& output : outputs) {
        if (!output)
            return failure(output);
        records.add(output->out);
    }
    return records;
}

std::optional<qint64> freeBytes(const QString& blocksAndSize)
{
    if (!matchesWhole(R"(\d{1,15} [1-9]\d{0,8})", blocksAndSize))
        return std::nullopt;
    const qint64 size = blocksAndSize.section(u' ', 1).toLongLong();
    return std::min(blocksAndSize.section(u' ', 0, 0).toLongLong(), (1LL << 60) / size) * size;
}

} // namespace kiln
