#pragma once

#include "core/recipe/edit.h"
#include "core/secrets/secrets.h"

namespace kiln {

/// The keys of all that a recipe's build may be given.
QStringList secretKeysOf(const Recipe& recipe);
/// Those that it is known to need, since their address names a user.
QStringList neededSecretKeysOf(const Recipe& recipe);

/// Takes the passwords out of the addresses in these edits.
Secrets extractSecrets(QList<Edit>& edits);

} // namespace kiln
