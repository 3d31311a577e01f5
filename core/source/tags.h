#pragma once

#include "core/base/result.h"

#include <QStringList>

#include <stop_token>

namespace kiln {

/// The tags of a repository, by URL or by a folder on this machine, through libgit2. Blocks, and
/// libgit2 before 1.7 cannot be stopped on a stalled connection. git's proxy settings and URL
/// rewriting apply. The token goes only to the URL's own host.
Result<QStringList> listTags(const QString& repository, const QString& token = {}, const std::stop_token& stop = {},
                             const QString& proxy = {});

} // namespace kiln
