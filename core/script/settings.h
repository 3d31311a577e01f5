#pragma once

#include <QString>

namespace kiln {

struct Plan;

/// The function `settings`: what this build is, for people to read and edit.
QString renderSettings(const Plan& plan);
/// The function `runtime_settings`, which that one calls: tables for the runtime, and settings that are empty.
QString renderRuntimeSettings(const Plan& plan);

} // namespace kiln
