#include "core/machine/probe.h"

#include "core/base/bundle.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/machine/readers.h"

#include <QThreadPool>
#include <QtConcurrentMap>

namespace kiln {

QString probeScript(const QString& name)
{
    return bundle("probe/" + name + ".sh");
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
        if (output->out.size() > 8 * mebibyte) {
            return failure("probe-too-large",
                           Tr::tr("A probe of the machine printed more than %1.").arg(sizeText(8 * mebibyte)),
                           Tr::tr("Check what its shell's start-up files, and the programs on its PATH, print."));
        }
        records.add(output->out);
    }
    return records;
}

} // namespace kiln
