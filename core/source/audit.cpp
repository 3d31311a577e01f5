#include "core/source/audit.h"

#include "core/base/names.h"
#include "core/base/text.h"
#include "core/base/tr.h"

#include <algorithm>

namespace kiln {
namespace {

/// A repository that the tree does not pin was a submodule of another branch, unless it is the
/// user's own or one that newer releases clone while they build.
std::optional<AuditKind> kindOfRepository(const QString& path, bool hasOwnHistory)
{
    if (hasOwnHistory && matchesWhole("third_party/(nccl(-extensions)?|eigen)", path))
        return std::nullopt;
    return hasMatch("(^|/)third_party(/|$)", path) ? AuditKind::LeftOver : AuditKind::Untracked;
}

} // namespace

QString AuditEntry::expectedError() const
{
    const QString nvlink = path.contains("third_party/nccl/") ? "; nvlink error : Undefined reference" : QString();
    switch (kind) {
    case AuditKind::Crlf:
        return path + ": not found" + nvlink;
    case AuditKind::NotExecutable:
        return path + ": Permission denied" + nvlink;
    case AuditKind::LeftOver:
        return "could not identify license file for " + path;
    case AuditKind::Copied:
    case AuditKind::Stale:
        return "error: … was not declared in this scope; fatal error: …: No such file or directory";
    case AuditKind::Empty:
    case AuditKind::ArchiveEmpty:
        return "Could not find any of CMakeLists.txt, Makefile, setup.py in " + path;
    case AuditKind::ForeignBuild:
        return "CMake Error: … does not match … used to generate cache; undefined reference";
    case AuditKind::Edited:
    case AuditKind::Untracked:
        break;
    }
    return {};
}

QString AuditEntry::prettyRepair() const
{
    switch (kind) {
    case AuditKind::Crlf:
        return Tr::tr("%1 gets LF line endings. A copy is set aside.").arg(path);
    case AuditKind::NotExecutable:
        return Tr::tr("%1 is made executable.").arg(path);
    case AuditKind::LeftOver:
    case AuditKind::ForeignBuild:
        return Tr::tr("%1 is moved aside.").arg(path);
    case AuditKind::Copied:
        return Tr::tr("%1 is moved aside, and fetched at its pinned commit.").arg(path);
    case AuditKind::Stale:
        return Tr::tr("%1 and its submodules go to their pinned commits. Your edits there stay, or are moved aside if "
                      "they are in the way; each present commit gets a branch. A submodule that has moved gets its new "
                      "address.")
            .arg(path);
    case AuditKind::Empty:
        return Tr::tr("%1 is fetched.").arg(path);
    case AuditKind::ArchiveEmpty:
    case AuditKind::Edited:
    case AuditKind::Untracked:
        break;
    }
    return {};
}

QStringList Audit::pathsOf(AuditKind kind) const
{
    QStringList paths;
    for (const AuditEntry& entry : entries) {
        if (entry.kind == kind)
            paths << entry.path;
    }
    return paths;
}

/// Bundled libraries come with a few scripts for Windows. A conversion would also have hit the scripts that the build
/// runs, which are PyTorch's and NCCL's, or would differ from the commit.
static bool hasOnlyLibrariesOwnCrlf(const Records& records)
{
    return std::ranges::all_of(records.all("crlf"), [](const QStringList& fields) {
        return fields.value(1) != u"converted" && hasMatch("^third_party/(?!nccl/)", fields.value(0));
    });
}

std::optional<Audit> readAudit(const Records& records)
{
    if (!records.has("audited"))
        return std::nullopt;
    Audit audit{.method = records.field("audited"),
                .origin = records.field("origin"),
                .buildIsOurs = records.has("build-is-ours")};
    for (const QStringList& fields : records.all("tag"))
        audit.tags << fields.value(0);
    audit.tags.sort();
    for (const QStringList& fields : records.all("foreign-build"))
        audit.builtFor.insert(fields.value(0), fields.value(1));
    if (!audit.builtFor.isEmpty() && !audit.buildIsOurs)
        audit.entries << AuditEntry{AuditKind::ForeignBuild, "build"};
    for (const QString& name : namesOf(AuditKind())) {
        const AuditKind kind = fromName<AuditKind>(name).value_or(AuditKind());
        for (const QStringList& fields : kind == AuditKind::ForeignBuild ? QList<QStringList>() : records.all(name))
            audit.entries << AuditEntry{kind, fields.value(0)};
    }
    for (const QStringList& fields : records.all("repository")) {
        if (const auto kind = kindOfRepository(fields.value(0), fields.value(1) == u"own"))
            audit.entries << AuditEntry{*kind, fields.value(0)};
    }
    audit.entries.removeAll(AuditEntry{AuditKind::Untracked, "build"});
    if (hasOnlyLibrariesOwnCrlf(records))
        audit.entries.removeIf([](const AuditEntry& entry) { return entry.kind == AuditKind::Crlf; });
    std::ranges::sort(audit.entries, {}, [](const AuditEntry& entry) { return std::pair(entry.kind, entry.path); });
    audit.entries.erase(std::unique(audit.entries.begin(), audit.entries.end()), audit.entries.end());
    return audit;
}

} // namespace kiln
