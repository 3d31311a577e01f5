#include "core/machine/probe.h"

#include "core/base/files.h"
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
        {probeScript("system"), {hints.workFolder}},
        {probeScript("tools"), hints.compilers},
        {probeScript("pythons"), QStringList{resourceText("probe/describe_python.py")} + hints.pythons},
        {probeScript("cuda"), hints.cudaFolders},
        {probeScript("gpus")},
    };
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
    return readMachine(records, catalog);
}

} // namespace kiln
