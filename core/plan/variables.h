#pragma once

#include "core/plan/configuration.h"

namespace kiln {

// Which variables go to which package. One that a package lists among its flags is in the plan's settings, where the
// user can change it. Any other default of a package is that package's alone.

/// Null for one of torch's, and for one of a package that is not built.
const PackagePlan* packageOwning(const QString& variable, const Configuration& plan);
QMap<QString, Setting> packageDefaults(const PackagePlan& package, const Configuration& plan);

QMap<QString, Setting> torchVariables(const Configuration& plan);
/// What it gets in addition to torch's.
QMap<QString, Setting> packageVariables(const PackagePlan& package, const Configuration& plan);
/// Whether a leading "~/" in its value means the home folder.
bool isPathValue(const QString& name, const Setting& setting, const Catalog& catalog);
/// As NAME=value, those that PyTorch reads only from CMake's cache.
QStringList cmakeCacheEntries(const Configuration& plan);

} // namespace kiln
