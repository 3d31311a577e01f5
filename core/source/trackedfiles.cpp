#include "core/source/trackedfiles.h"

#include <QFile>
#include <QFileInfo>

#include <git2.h>

namespace kiln {
namespace {

bool isBlob(const QByteArray& content, const git_oid& id)
{
    git_oid hashed;
    return git_odb_hash(&hashed, content.constData(), content.size(), GIT_OBJECT_BLOB) == 0 &&
           git_oid_equal(&hashed, &id) != 0;
}

} // namespace

QByteArray auditRecord(const char* kind, const QByteArray& path, const char* detail)
{
    QByteArray line = path;
    for (const char separator : {'\t', '\r', '\n'})
        line.replace(separator, ' ');
    return kind + ('\t' + line) + (detail ? '\t' + QByteArray(detail) : QByteArray()) + '\n';
}

QByteArray auditScript(const QByteArray& root, const git_index_entry& entry, const QByteArray& prefix)
{
    QFile file(QFile::decodeName(root + '/' + entry.path));
    if (entry.mode == GIT_FILEMODE_LINK || !QFileInfo(file).isFile() ||
        !file.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        return {};
    QByteArray records;
    if (entry.mode == GIT_FILEMODE_BLOB_EXECUTABLE && !file.permissions().testFlag(QFile::ExeOwner))
        records += auditRecord("not-executable", prefix + entry.path);
    if (file.read(2) != "#!")
        return records;
    const QByteArray content = "#!" + file.readAll();
    if (content.contains("\r\n") || content.endsWith('\r'))
        records += auditRecord("crlf", prefix + entry.path, isBlob(content, entry.id) ? nullptr : "converted");
    return records;
}

bool hasOtherContent(const QByteArray& root, const git_index_entry& entry)
{
    QFile file(QFile::decodeName(root + '/' + entry.path));
    const QFileInfo info(file);
    if (info.isSymLink() || !info.isFile() || !file.open(QIODevice::ReadOnly))
        return true;
    QByteArray content = file.readAll();
    return !isBlob(content, entry.id) && !isBlob(content.replace("\r\n", "\n"), entry.id) &&
           !isBlob(content.replace("\n", "\r\n"), entry.id);
}

} // namespace kiln
