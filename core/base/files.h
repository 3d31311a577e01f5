#pragma once

#include "core/base/result.h"

#include <QByteArray>

class QFileDevice;

namespace kiln {

/// The errors of a file that failed to open, or to take what was written.
Error unreadable(const QFileDevice& file);
Error unwritable(const QFileDevice& file);

/// A file under resources/, which is built into the program.
QString resourceText(const QString& name);

Result<QByteArray> readFile(const QString& path, qint64 mostBytes);

enum class FileMode { Plain, Executable };
/// Replaces the file in one step, or leaves it as it was.
Result<> writeFile(const QString& path, const QByteArray& content, FileMode mode = FileMode::Plain);

/// A folder of TorchKiln's own under the user's data folder, made if need be.
QString dataFolder(const QString& name);

} // namespace kiln
