#pragma once

#include "core/base/result.h"

#include <QJsonObject>

namespace kiln::cli {

/// A line to standard output. Control sequences are dropped: much of this text comes from elsewhere.
void print(const QString& line = {});
void printError(const QString& line);
/// Exactly these bytes.
void printRaw(const QByteArray& bytes);
/// The same, unless they go to a terminal: that gets no control sequences.
void printFile(const QByteArray& content);
void printJson(const QJsonObject& object);
/// Pads each column but the last.
void printTable(const QList<QStringList>& rows);
/// Keeps so many characters at each end.
QString folded(const QString& line, qsizetype side);

bool isInteractive();
bool printsToTerminal();
/// Asks on the terminal. False where there is none.
bool askYes(const QString& question);
/// For standard input that is no terminal: whether it has a line, and that is not a yes.
bool pipedInputDeclines();
/// A line from standard input, without echo on a terminal.
QString readSecret(const QString& prompt);

} // namespace kiln::cli
