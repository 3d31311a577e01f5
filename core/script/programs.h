#pragma once

#include <QStringList>

namespace kiln {

// Bash functions that write an embedded program into the current folder, or print it.

/// write_verifier, with only the modules that these checks need.
QString verifierFunction(const QStringList& checks);
/// write_governor
QString governorFunction();
/// write_build_tools
QString buildToolsFunction(bool withSmokeCompile);
/// NAME_program, for resources/script/NAME.py.
QString printingFunction(const QString& name);

} // namespace kiln
