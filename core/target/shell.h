#pragma once

#include "core/target/target.h"

class QProcess;

// What the kinds of target share. Only this folder uses it.

namespace kiln {

/// All that bash needs on its standard input to run the command. A prefix thus sees one fixed
/// word, whether it runs that or parses it again.
QByteArray framed(const Command& command);
/// Drops whatever came before the framed command's own output. False if bash never got that far.
bool dropBanner(QByteArray& out);

/// In a session of its own: no terminal to prompt on, and one group to kill.
[[nodiscard]] bool startApart(QProcess& process, const QStringList& words);
void killApart(QProcess& process);
/// The end of its standard error, made safe to show.
QString errorsOf(QProcess& process);

/// Runs a program here. An error means that it could not be started, or was cancelled.
Result<Output> runProgram(const QStringList& words, const QByteArray& input, std::chrono::milliseconds timeout,
                          const std::stop_token& stop);

/// For an output in which bash never answered.
Error noBash(const QString& targetName, const Output& output);

} // namespace kiln
