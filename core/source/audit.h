#pragma once

#include "core/target/records.h"

#include <optional>
#include <stop_token>

namespace kiln {

/// The last two are the user's own work, and no fault. The order is that of a repair.
enum class AuditKind {
    Crlf,
    NotExecutable,
    LeftOver,
    Copied,
    Stale,
    Empty,
    ArchiveEmpty,
    ForeignBuild,
    Edited,
    Untracked
};
inline QStringList namesOf(AuditKind)
{
    return {"crlf",
            "not-executable",
            "submodule-left-over",
            "submodule-copied",
            "submodule-stale",
            "submodule-empty",
            "archive-empty",
            "foreign-build",
            "edited",
            "untracked"};
}

struct AuditEntry {
    AuditKind kind = AuditKind::Edited;
    /// Inside the tree.
    QString path;

    bool isDamage() const { return kind < AuditKind::Edited; }
    bool canBeRepaired() const { return isDamage() && kind != AuditKind::ArchiveEmpty; }
    /// The error that it would have caused, in the tool's words. Empty for what is no damage.
    QString expectedError() const;
    /// What a repair would do about it.
    QString prettyRepair() const;

    bool operator==(const AuditEntry&) const = default;
    static void fields(auto& self, auto&& field)
    {
        field("kind", self.kind);
        field("path", self.path);
    }
};

struct Audit {
    /// "libgit2" or "git"; "plain" for a tree that is no repository, "unreadable" for one that git refuses.
    QString method;
    /// By kind, then by path.
    QList<AuditEntry> entries;
    /// Those at the checked-out commit.
    QStringList tags;
    QString origin;
    /// For a foreign build folder: its "path", "compiler" and "python", where they are not this build's.
    QMap<QString, QString> builtFor;
    /// The script made the build folder, and so empties it by itself.
    bool buildIsOurs = false;

    QStringList pathsOf(AuditKind kind) const;
};

/// From what resources/source/audit.sh and build-folder.sh print. Nothing if the first did not finish.
std::optional<Audit> readAudit(const Records& records);

/// The records of audit.sh for a repository on this machine, through libgit2. Nothing if that
/// cannot read the tree or one of its submodules. Blocks.
std::optional<QByteArray> auditLocally(const QString& folder, const std::stop_token& stop = {});

} // namespace kiln
