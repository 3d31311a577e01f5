#include "core/catalog/fetch.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/base/tr.h"

#include <QDir>
#include <QEventLoop>
#include <QNetworkAccessManager>
#include <QNetworkProxyFactory>
#include <QNetworkReply>
#include <QStringDecoder>

namespace kiln {
namespace {

constexpr qint64 largestCatalogFile = 2 * mebibyte;

Result<QByteArray> download(QNetworkAccessManager& network, const QUrl& url)
{
    QNetworkRequest request(url);
    request.setTransferTimeout();
    const std::unique_ptr<QNetworkReply> reply(network.get(request));
    QByteArray content;
    QEventLoop loop;
    QObject::connect(reply.get(), &QNetworkReply::finished, &loop, &QEventLoop::quit);
    QObject::connect(reply.get(), &QNetworkReply::readyRead, &loop, [&] {
        content += reply->read(largestCatalogFile + 1);
        if (content.size() > largestCatalogFile)
            reply->abort();
    });
    loop.exec();
    const QString shown = url.toDisplayString(QUrl::RemoveUserInfo | QUrl::RemoveQuery);
    if (content.size() > largestCatalogFile) {
        return failure("file-too-large", Tr::tr("%1 is larger than %2.").arg(shown, sizeText(largestCatalogFile)),
                       Tr::tr("Check that it is the right file."));
    }
    if (reply->error() != QNetworkReply::NoError) {
        const QString reason = reply->errorString().replace(url.toString(), shown);
        return failure("download-failed", Tr::tr("Cannot download %1: %2.").arg(shown, reason),
                       Tr::tr("Check the network, and that the URL names the directory with catalog.toml."));
    }
    return content;
}

Result<QByteArray> readCatalogFile(QNetworkAccessManager& network, const QString& place, const QString& name)
{
    QUrl url(place);
    if (url.scheme() == u"http" || url.scheme() == u"https") {
        url.setPath(QDir::cleanPath(url.path() + u'/' + name));
        return download(network, url);
    }
    return readFile(QDir(url.isLocalFile() ? url.toLocalFile() : place).filePath(name), largestCatalogFile);
}

} // namespace

Result<CatalogFiles> fetchCatalog(const QString& place)
{
    QNetworkProxyFactory::setUseSystemConfiguration(true);
    QNetworkAccessManager network;
    CatalogFiles files;
    for (const QString& name : Catalog::fileNames()) {
        const auto bytes = readCatalogFile(network, place, name);
        if (!bytes)
            return failure(bytes);
        files.insert(
            name, QStringDecoder(QStringConverter::encodingForData(*bytes).value_or(QStringConverter::Utf8))(*bytes));
        // Another schema may have other files.
        if (const auto known = Catalog::requireKnownSchema(files); !known)
            return failure(known);
    }
    return files;
}

} // namespace kiln
