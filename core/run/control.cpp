#include "core/run/control.h"

#include "core/base/files.h"
#include "core/base/names.h"
#include "core/base/tr.h"

namespace kiln {
namespace {

Result<> runToEnd(const Target& target, Command command, const QString& errorId)
{
    command.timeout = std::chrono::seconds(90);
    const auto output = target.run(command);
    if (!output)
        return failure(output);
    if (output->succeeded())
        return {};
    return failure(errorId, output->errors.isEmpty() ? Tr::tr("The build script did not answer.") : output->errors);
}

} // namespace

Result<> startRun(const Target& target, const QString& script, RunMode mode, const Secrets& secrets)
{
    const QStringList arguments{script, "--detach", "--secrets-stdin", "--" + nameOf(mode)};
    return runToEnd(target, {resourceText("run/start.sh"), arguments, secretLines(secrets)}, "build-refused");
}

Result<> stopRun(const Target& target, const QString& workFolder)
{
    return runToEnd(target, {resourceText("script/processes.sh") + resourceText("run/stop.sh"), {workFolder}},
                    "stop-failed");
}

} // namespace kiln
