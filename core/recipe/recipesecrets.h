#pragma once

#include "core/recipe/edit.h"
#include "core/secrets/secrets.h"

namespace kiln {

/// The keys of all that a recipe's build may be given.
QStringList secretKeysOf(const Recipe& recipe);
/// Those that it is known to need, since their address names a user or they are a variable.
QStringList neededSecretKeysOf(const Recipe& recipe);

/// Those whose value is in the keychain, and any that TorchKiln 0.1.0 saved as text.
QStringList secretVariablesOf(const Recipe& recipe);

/// Takes the passwords out of the addresses in these edits, and the secret values out of their variables.
Secrets extractSecrets(QList<Edit>& edits);

} // namespace kiln
