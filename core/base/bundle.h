#pragma once

#include <QStringList>

namespace kiln {

/// Joins bash files of resources/, each once, and each after those that its "# needs:" line names.
QString joinScripts(const QStringList& names);
/// One such file with all that it needs, and with its name for the log.
QString bundle(const QString& name);
/// Empty for a script that has no bundle in it.
QString bundleName(const QString& script);

} // namespace kiln
