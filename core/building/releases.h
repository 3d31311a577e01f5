#pragma once

#include "core/evidence/evidence.h"
#include "core/secrets/secrets.h"
#include "core/session/session.h"

namespace kiln {

// Which releases a session can choose from.

/// Where the user has chosen no release: that of their source folder, or else the one to recommend.
Version defaultRelease(const Session& session, const Evidence& evidence, const Catalog& catalog);
/// The catalogue's releases and those among the refreshed tags, newest first.
QList<Version> offeredReleases(const Session& session, const Catalog& catalog);
/// The keychain's key for the source's token. Empty where there can be none.
QString tokenKey(const Recipe& recipe);
/// The repository whose tags the user would want listed.
QString tagRepository(const Session& session, const Catalog& catalog);
/// Through the recipe's mirrors and proxy. Blocks.
Result<QStringList> listTagsOf(const Session& session, const Secrets& secrets, const std::stop_token& stop = {});

} // namespace kiln
