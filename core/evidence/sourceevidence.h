#pragma once

#include "core/source/audit.h"
#include "core/target/target.h"

namespace kiln {

struct Plan;

/// Audits the tree that the plan would build: with libgit2 on this machine, and with git elsewhere
/// or where libgit2 cannot. Nothing where that tree is not there yet. Blocks, and changes nothing.
Result<std::optional<Audit>> auditSource(const Target& target, const Plan& plan, const std::stop_token& stop = {});

/// Tries the plan's patches on copies. Prints a "patch-misfit" record for the first that does not fit.
Command patchDryRun(const Plan& plan);

} // namespace kiln
