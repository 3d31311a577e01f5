#pragma once

#include "core/session/session.h"

// Which sessions this user has made or agreed to run. It is kept outside their files.

namespace kiln {

/// Of all in a file that could make a command run.
QByteArray acceptanceDigest(const QJsonObject& stored);
bool isAccepted(const Session& session, const QByteArray& digest);
Result<> recordAcceptance(const Session& session, const QByteArray& digest);
void forgetAcceptance(const Session& session);

/// All in a session that could make a command run, a line each, to show before it is accepted.
QStringList thingsToAccept(const Session& session, const Catalog& catalog);

} // namespace kiln
