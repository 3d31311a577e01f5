#pragma once

#include "core/session/session.h"

namespace kiln {

/// A session with its file. These functions all touch the disk.
struct SessionFile {
    QString path;
    Session session;
    /// Whether this user made it, or has seen and accepted what it would run.
    bool accepted = false;
    /// Of what could run in the file as it was loaded.
    QByteArray loadedDigest;

    QString name() const;
    /// Where this machine keeps its copy of the build's status and log.
    QString runCopyFolder() const;
};

/// Not saved yet.
SessionFile newSessionFile(const QString& path);
/// A free file name in the user's own folder of sessions.
QString newSessionPath();

/// Never changes the file.
Result<SessionFile> loadSession(const QString& path, const Catalog& catalog);
/// Atomic. Also records an acceptance, and adds the file to the known sessions.
Result<> saveSession(const SessionFile& file);
/// Records the acceptance without touching the file.
Result<> acceptSession(SessionFile& file);

/// Every session file that this user has saved or accepted and that still exists, newest first.
QStringList knownSessions();

/// All in a session that could make a command run, a line each, to show before it is accepted.
QStringList thingsToAccept(const Session& session, const Catalog& catalog);

} // namespace kiln
