#pragma once

#include <QString>

// Bash functions that write a program of several files into the current folder.

namespace kiln {

/// write_verifier
QString verifierFunction();
/// write_governor
QString governorFunction();
QString buildToolsFunction();

} // namespace kiln
