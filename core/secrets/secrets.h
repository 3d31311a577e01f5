#pragma once

#include <QMap>
#include <QStringList>

namespace kiln {

/// By key: what it is for ("git", "proxy", "index" or "ssh"), a space, and the address that alone may get it.
/// For a variable: "env", its name and its reference.
using Secrets = QMap<QString, QString>;

/// Empty for an address that can take no secret.
QString secretKey(const QString& purpose, const QString& address);
/// "The git token for https://example.org".
QString prettySecret(const QString& key);

/// An address with its password, or a token in the user's place, taken out. It keeps a user name,
/// which is how a recipe remembers that it needs the secret.
struct SplitAddress {
    QString address;
    QString secret;
};
SplitAddress splitSecret(const QString& address);
bool namesUser(const QString& address);

/// As the script reads them from its standard input.
QByteArray secretLines(const Secrets& secrets);
Secrets parseSecretLines(const QByteArray& lines);

/// The keys that this user has stored. The keychain cannot list them, so they are noted on the disk.
QStringList storedSecretKeys();
void noteSecretKey(const QString& key, bool isStored);

} // namespace kiln
