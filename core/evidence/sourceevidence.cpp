#include "core/evidence/sourceevidence.h"

#include "core/base/bundle.h"
#include "core/machine/probe.h"
#include "core/plan/patches.h"
#include "core/plan/plan.h"

#include <future>

namespace kiln {
namespace {

Command sourceCommand(const QString& name, const QStringList& arguments)
{
    return {bundle("source/" + name), arguments, {}, std::chrono::minutes(10)};
}

} // namespace

Result<std::optional<Audit>> auditSource(const Target& target, const Plan& plan, const std::stop_token& stop)
{
    const Toolchain& tools = plan.toolchain;
    auto buildFolder = std::async(std::launch::async, [&] {
        return runProbes(
            target, {sourceCommand("build-folder.sh", {plan.source().folder, tools.compiler.path, tools.python.path})},
            stop);
    });
    const auto local =
        target.isThisMachine() ? auditLocally(plan.hosts.build.expandHome(plan.source().folder), stop) : std::nullopt;
    const auto tree = local ? Output{*local} : target.run(sourceCommand("audit.sh", {plan.source().folder}), stop);
    return buildFolder.get().and_then([&](Records records) {
        return tree.map([&](const Output& output) {
            records.add(output.out);
            return readAudit(records);
        });
    });
}

Command patchDryRun(const Plan& plan)
{
    return sourceCommand("try-patches.sh", QStringList{plan.source().folder} + patchWords(plan));
}

} // namespace kiln
