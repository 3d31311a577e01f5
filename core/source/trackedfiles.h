#pragma once

#include <QByteArray>

#include <string_view>

struct git_index_entry;

namespace kiln {

/// One record of resources/source/audit.sh.
QByteArray auditRecord(const char* kind, const QByteArray& path, const char* detail = nullptr);

/// The records for a tracked file that can no longer be run: it has lost its executable bit, or is a script with CRLF.
QByteArray auditScript(const QByteArray& root, const git_index_entry& entry, const QByteArray& prefix);

/// For a file that git reports as changed: whether more than its mode or its line endings differ.
bool hasOtherContent(const QByteArray& root, const git_index_entry& entry);

} // namespace kiln
