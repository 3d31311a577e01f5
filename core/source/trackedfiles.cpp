#include "core/source/trackedfiles.h"

#include <QFile>
#include <QScopeGuard>

#include <git2.h>

#include <array>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace kiln {
namespace {

bool isBlob(const QByteArray& content, const git_oid& id)
{
    git_oid hashed;
    return git_odb_hash(&hashed, content.constData(), content.size(), GIT_OBJECT_BLOB) == 0 &&
           git_oid_equal(&hashed, &id) != 0;
}

/// Line endings alone are no edit, whichever way they have changed.
bool isEdited(QByteArray content, const git_oid& id)
{
    return !isBlob(content, id) && !isBlob(content.replace("\r\n", "\n"), id) &&
           !isBlob(content.replace("\n", "\r\n"), id);
}

/// As git judges it. A file from the very second of the index may have changed unseen.
bool looksUntouched(const struct stat& file, const git_index_entry& entry, qint64 indexTime)
{
    return static_cast<uint32_t>(file.st_size) == entry.file_size && file.st_mtim.tv_sec == entry.mtime.seconds &&
           (entry.mtime.nanoseconds == 0 || file.st_mtim.tv_nsec == entry.mtime.nanoseconds) &&
           file.st_mtim.tv_sec < indexTime;
}

QByteArray contentOf(int descriptor)
{
    QFile file;
    return file.open(descriptor, QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace

QByteArray auditRecord(const char* kind, const QByteArray& path, const char* detail)
{
    QByteArray line = path;
    for (const char separator : {'\t', '\r', '\n'})
        line.replace(separator, ' ');
    return kind + ('\t' + line) + (detail ? '\t' + QByteArray(detail) : QByteArray()) + '\n';
}

QByteArray auditTrackedFile(int folder, const char* name, const git_index_entry& entry, qint64 indexTime,
                            const QByteArray& prefix)
{
    const auto record = [&](const char* kind) { return auditRecord(kind, prefix + entry.path); };
    const int file = ::openat(folder, name, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
    if (file < 0) {
        std::array<char, PATH_MAX> target{};
        const ssize_t size = ::readlinkat(folder, name, target.data(), target.size());
        return size >= 0 && isBlob(QByteArray(target.data(), size), entry.id) ? QByteArray() : record("edited");
    }
    const auto closing = qScopeGuard([file] { ::close(file); });
    struct stat status {};
    if (::fstat(file, &status) != 0 || !S_ISREG(status.st_mode))
        return record("edited");

    QByteArray records;
    if (entry.mode == GIT_FILEMODE_BLOB_EXECUTABLE && (status.st_mode & S_IXUSR) == 0)
        records += record("not-executable");
    std::array<char, 2> start{};
    const bool isScript = ::pread(file, start.data(), start.size(), 0) == 2 && start == std::array{'#', '!'};
    const bool isAssumedUnchanged = (entry.flags & GIT_INDEX_ENTRY_VALID) != 0;
    const bool isDoubtful = !isAssumedUnchanged && !looksUntouched(status, entry, indexTime);
    const QByteArray content = isScript || isDoubtful ? contentOf(file) : QByteArray();
    if (isScript && (content.contains("\r\n") || content.endsWith('\r')))
        records += auditRecord("crlf", prefix + entry.path, isBlob(content, entry.id) ? nullptr : "converted");
    if (isDoubtful && isEdited(content, entry.id))
        records += record("edited");
    return records;
}

} // namespace kiln
