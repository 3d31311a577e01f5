#pragma once

#include <QString>

// The one definition of a secret, for importing a recipe, saving a session and writing a report.

namespace kiln {

/// With the word SECRET in the place of each password, token and key.
QString withoutSecrets(QString text);
bool holdsSecret(const QString& text);
/// By its name or by its value.
bool holdsSecret(const QString& variable, const QString& value);

/// What a recipe has in the place of a variable's secret value, such as "keychain:3fa9c1d2".
QString newSecretReference();
bool isSecretReference(const QString& value);

} // namespace kiln
