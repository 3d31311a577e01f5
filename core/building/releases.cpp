#include "core/building/releases.h"

#include "core/base/text.h"
#include "core/solver/compatibility.h"
#include "core/source/tags.h"

#include <QUrl>

namespace kiln {

Version defaultRelease(const Session& session, const Evidence& evidence, const Catalog& catalog)
{
    const bool treeTells = evidence.tree && evidence.tree->version >= catalog.lines.first().line;
    if (!treeTells)
        return recommend(session.plan(catalog));
    // version.txt may not have been updated for a patch release.
    for (const QString& tag : evidence.audit.value_or(Audit()).tags) {
        if (const Version tagged(captured(R"(^v(\d+\.\d+\.\d+)$)", tag));
            tagged.first(2) == evidence.tree->version.first(2))
            return tagged;
    }
    return evidence.tree->version;
}

QList<Version> offeredReleases(const Session& session, const Catalog& catalog)
{
    QList<Version> releases = catalog.releases();
    for (const QString& tag : session.tags)
        releases << Version(captured(R"(^v(\d+\.\d+\.\d+)$)", tag));
    releases << session.recipe.torch().version;
    releases.removeIf([&](const Version& release) { return release < catalog.lines.first().line; });
    std::ranges::sort(releases, std::greater());
    releases.erase(std::unique(releases.begin(), releases.end()), releases.end());
    return releases;
}

QString tokenKey(const Recipe& recipe)
{
    return secretKey("git", recipe.network.mirrored(recipe.torch().source.url));
}

QString tagRepository(const Session& session, const Catalog& catalog)
{
    const Source& source = session.recipe.torch().source;
    // libgit2 cannot see a folder on another machine.
    if (!source.folder.isEmpty() && session.target.kind == TargetKind::Local)
        return session.probed.expandHome(source.folder);
    return session.recipe.network.mirrored(source.url.isEmpty() || isArchiveName(source.url) ? catalog.upstreamUrl
                                                                                             : source.url);
}

Result<QStringList> listTagsOf(const Session& session, const Secrets& secrets, const std::stop_token& stop)
{
    const QString repository = tagRepository(session, Catalog::current());
    // The proxy is the target's, and only this machine's if that is the target.
    QUrl proxy(session.target.kind == TargetKind::Local ? session.recipe.network.proxy : QString());
    if (const QString password = secrets.value(secretKey("proxy", proxy.toString())); !password.isEmpty())
        proxy.setPassword(password);
    return listTags(repository, secrets.value(secretKey("git", repository)), stop, proxy.toString(QUrl::FullyEncoded));
}

} // namespace kiln
