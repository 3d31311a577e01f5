#pragma once

#include <QByteArray>

#include <string_view>

struct git_index_entry;

namespace kiln {

/// One record of resources/source/audit.sh.
QByteArray auditRecord(const char* kind, const QByteArray& path, const char* detail = nullptr);

/// The records for a file that git tracks, which is `name` in the open folder. Only its first
/// bytes are read, unless it is a script or may have been edited.
QByteArray auditTrackedFile(int folder, const char* name, const git_index_entry& entry, qint64 indexTime,
                            const QByteArray& prefix);

} // namespace kiln
