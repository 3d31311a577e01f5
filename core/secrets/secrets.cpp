#include "core/secrets/secrets.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/base/tr.h"

#include <QDir>
#include <QRegularExpression>
#include <QUrl>

namespace kiln {

QString secretKey(const QString& purpose, const QString& address)
{
    const QUrl url(address);
    const bool isGit = purpose == u"git";
    if (url.host().isEmpty() || (isGit && url.scheme() != u"https" && url.scheme() != u"http"))
        return {};
    const auto rest = QUrl::RemovePath | QUrl::RemoveQuery | QUrl::RemoveFragment;
    return purpose + u' ' + url.adjusted(rest | (isGit ? QUrl::RemoveUserInfo : QUrl::RemovePassword)).toString();
}

QString prettySecret(const QString& key)
{
    if (key.startsWith("env "))
        return Tr::tr("The value of %1").arg(key.section(u' ', 1, 1));
    const QMap<QString, QString> texts{{"git", Tr::tr("The git token for %1")},
                                       {"proxy", Tr::tr("The password for the proxy %1")},
                                       {"index", Tr::tr("The password for the pip index %1")},
                                       {"ssh", Tr::tr("The SSH password for %1")}};
    return texts.value(key.section(u' ', 0, 0), "%1").arg(key.section(u' ', 1));
}

SplitAddress splitSecret(const QString& address)
{
    // Up to the last @ before the path, since people do not encode the one in their password.
    static const QRegularExpression form(R"(^((?:https?|socks\w*)://)([^/:]*)(?::([^/]*))?(@[^/@]+(?:/.*)?)$)");
    // Nor the slash, which digits before it would make a port's.
    static const QRegularExpression withSlash(
        R"(^((?:https?|socks\w*)://)([^/:@]*):(?!\d+/)([^@]*)(@[^/@]+(?:/.*)?)$)");
    const QRegularExpressionMatch parts = (address.contains(form) ? form : withSlash).match(address);
    const QString user = parts.captured(2);
    const QString password = parts.captured(3);
    const bool userIsToken = matchesWhole(R"((gh[pousr]_|github_pat_|glpat-).+|[\w-]{32,})", user);
    const QString secret = userIsToken && (password.isEmpty() || password == u"x-oauth-basic") ? user : password;
    if (secret.isEmpty())
        return {address};
    return {parts.captured(1) + (secret == user || user.isEmpty() ? QString("token") : user) + parts.captured(4),
            QUrl::fromPercentEncoding(secret.toUtf8())};
}

bool namesUser(const QString& address)
{
    return matchesWhole(R"((https?|socks\w*)://[^/]+@.*)", address);
}

QByteArray secretLines(const Secrets& secrets)
{
    QByteArray lines;
    for (const auto& [key, secret] : secrets.asKeyValueRange()) {
        if (!secret.isEmpty())
            lines += (key + u'\t' + secret.section(u'\n', 0, 0)).toUtf8() + '\n';
    }
    return lines;
}

Secrets parseSecretLines(const QByteArray& lines)
{
    Secrets secrets;
    for (const QString& line : QString::fromUtf8(lines).split(u'\n', Qt::SkipEmptyParts))
        secrets.insert(line.section(u'\t', 0, 0), line.section(u'\t', 1));
    return secrets;
}

QStringList storedSecretKeys()
{
    QStringList keys;
    for (const QFileInfo& note : QDir(dataFolder("secret-keys")).entryInfoList(QDir::Files))
        keys << QString::fromUtf8(readFile(note.filePath(), 64 * kibibyte).value_or(QByteArray()));
    keys.removeAll(QString());
    keys.sort();
    return keys;
}

void noteSecretKey(const QString& key, bool isStored)
{
    const QString path = dataFolder("secret-keys") + u'/' + sha256(key.toUtf8());
    if (!isStored)
        QFile::remove(path);
    else if (!QFile::exists(path))
        (void)writeFile(path, key.toUtf8());
}

} // namespace kiln
