#pragma once

#include <QString>

namespace kiln {

struct Configuration;

/// Adds the settings that the machine and the release call for, wherever the user has set none.
void addDefaults(Configuration& plan);

/// Sets a variable unless the user has, or the release lacks it. The first suggestion for a variable wins.
void suggest(Configuration& plan, const QString& name, const QString& value, const QString& reason);

} // namespace kiln
