#pragma once

#include "app/cli/commands.h"
#include "core/session/store.h"

namespace kiln::cli {

QStringList targetOptionNames();
/// Those that say for which machine the wheel is.
QStringList destinationOptionNames();

/// Nothing if no option names a target. With --image, it is the container's host.
Result<std::optional<TargetSpec>> namedTarget(const Arguments& arguments);
/// The target's options and --assume.
Result<> applyTargetOptions(const Arguments& arguments, Session& session);
/// Probes or reads the destination, if an option asks for that.
Result<> applyDestinationOptions(const Arguments& arguments, SessionFile& file);
/// For --image: shows the commands, asks, runs them, and makes the container the target.
Result<> startContainer(const Arguments& arguments, SessionFile& file);

} // namespace kiln::cli
