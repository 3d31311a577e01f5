#include "core/evidence/sourceevidence.h"

#include "core/base/files.h"
#include "core/machine/probe.h"
#include "core/plan/patches.h"
#include "core/plan/plan.h"

#include <future>

namespace kiln {
namespace {

Command sourceCommand(const QString& name, const QStringList& arguments)
{
    return {resourceText("probe/common.sh") + resourceText("source/" + name), arguments, {}, std::chrono::minutes(10)};
}

} // namespace

Result<std::optional<Audit>> auditSource(const Target& target, const Plan& plan, const std::stop_token& stop)
{
    const Toolchain& tools = plan.toolchain;
    auto buildFolder = std::async(std::launch::async, [&] {
        return runProbes(
            target, {sourceCommand("build-folder.sh", {plan.sourceFolder, tools.compiler.path, tools.python.path})},
            stop);
    });
    const auto local =
        target.isThisMachine() ? auditLocally(plan.machine.expandHome(plan.sourceFolder), stop) : std::nullopt;
    const auto tree = local ? Output{*local} : target.run(sourceCommand("audit.sh", {plan.sourceFolder}), stop);
    return buildFolder.get().and_then([&](Records records) {
        return tree.map([&](const Output& output) {
            records.add(output.out);
            return readAudit(records);
        });
    });
}

Command patchDryRun(const Plan& plan)
{
    Command command = sourceCommand("try-patches.sh", QStringList{plan.sourceFolder} + patchWords(plan));
    command.script.prepend(resourceText("script/source.sh") + resourceText("script/patches.sh"));
    return command;
}

} // namespace kiln
