#pragma once

namespace kiln {

struct Plan;

/// Adds the settings that the machine and the release call for, wherever the user has set none.
void addDefaults(Plan& plan);

} // namespace kiln
