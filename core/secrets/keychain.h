#pragma once

#include "core/base/result.h"
#include "core/secrets/secrets.h"

#include <QMap>
#include <QObject>

#include <functional>

namespace kiln {

/// Secrets in the desktop's keychain, through QtKeychain. One that the keychain refuses is still
/// remembered for as long as this object lives. Needs an event loop, and one thread. No callback
/// runs after the object has gone.
class Keychain : public QObject {
public:
    using QObject::QObject;

    /// For as long as this object lives, and without touching the keychain.
    void remember(const QString& key, const QString& secret) { m_remembered.insert(key, secret); }
    /// Gives an empty string where there is no such secret, or no keychain.
    void read(const QString& key, const std::function<void(const QString&)>& receive);
    /// Those of the keys that have a secret.
    void readAll(QStringList keys, const std::function<void(const Secrets&)>& receive, const Secrets& found = {});
    /// An empty secret forgets the key.
    void write(const QString& key, const QString& secret, const std::function<void(const Result<>&)>& finished);

private:
    Secrets m_remembered;
};

} // namespace kiln
