#pragma once

#include <QLoggingCategory>

namespace kiln {

// Silent unless --verbose or QT_LOGGING_RULES turns them on. Secrets travel on standard input, which is never logged.

/// "torchkiln.command": each script that runs on a machine, with its arguments and its outcome.
Q_DECLARE_LOGGING_CATEGORY(commandLog)
/// "torchkiln.process": each program that is started on this machine to carry them.
Q_DECLARE_LOGGING_CATEGORY(processLog)

/// Sends all of TorchKiln's categories to standard error.
void enableVerboseLogging();

/// As shell words, with long ones shortened.
QString loggedWords(const QStringList& words);

} // namespace kiln
