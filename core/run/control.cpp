#include "core/run/control.h"

#include "core/base/bundle.h"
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

Command steering(const QString& workFolder, const QStringList& options)
{
    return {bundle("run/steer.sh"), QStringList{workFolder} + options};
}

} // namespace

Result<> startRun(const Target& target, const QString& script, RunMode mode, const Secrets& secrets,
                  const QString& lastStep)
{
    QStringList arguments{script, "--detach", "--secrets-stdin", "--" + nameOf(mode)};
    if (!lastStep.isEmpty())
        arguments << "--until" << lastStep;
    return runToEnd(target, {bundle("run/start.sh"), arguments, secretLines(secrets)}, "build-refused");
}

Result<> stopRun(const Target& target, const QString& workFolder)
{
    return runToEnd(target, steering(workFolder, {"--stop"}), "stop-failed");
}

Result<> endLeftoversOfRun(const Target& target, const QString& workFolder)
{
    return runToEnd(target, steering(workFolder, {"--leftovers"}), "stop-failed");
}

Result<> pauseRun(const Target& target, const QString& workFolder, bool isPaused)
{
    return runToEnd(target, steering(workFolder, {isPaused ? QString("--pause") : "--continue"}), "not-governed");
}

Result<> budgetRun(const Target& target, const QString& workFolder, const QStringList& budget)
{
    QStringList options;
    for (const QString& word : budget)
        options << "--budget" << word;
    return runToEnd(target, steering(workFolder, options), "not-governed");
}

} // namespace kiln
