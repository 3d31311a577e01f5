#pragma once

#include "app/cli/commands.h"
#include "core/recipe/recipesecrets.h"

namespace kiln::cli {

/// An empty secret forgets the key.
Result<> storeSecret(const QString& key, const QString& secret);
/// Empty where there is none.
QString storedSecret(const QString& key);

/// From the environment, or else the keychain. One that is needed and in neither is asked for on
/// a terminal, and kept only in memory.
Secrets secretsFor(const Recipe& recipe);

/// For those that were pasted inside an address. Says where each went.
void storeExtractedSecrets(const Secrets& secrets);

} // namespace kiln::cli
