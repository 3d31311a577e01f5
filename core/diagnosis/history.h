#pragma once

#include "core/diagnosis/finding.h"

namespace kiln {

struct Plan;

/// A fix that was applied to a session.
struct AppliedFix {
    Fix fix;
    /// The finding's kind and values, and the attempt that it was found in. Empty for a check's fix.
    QString kind;
    QMap<QString, QString> captures;
    int attempt = 0;
    /// What it changed, a line each, and the edits that take that back.
    QStringList changes;
    QList<Edit> undo;
    bool wasUnattended = false;
    /// With it, the build failed in the same way.
    bool hasFailed = false;
    bool isUndone = false;

    bool canUndo() const { return !isUndone && !undo.isEmpty(); }
    /// Its title, and what became of it.
    QString prettyText() const;

    bool operator==(const AppliedFix&) const = default;
    static void fields(auto& self, auto&& field)
    {
        field("fix", self.fix);
        field("kind", self.kind);
        field("captures", self.captures);
        field("attempt", self.attempt);
        field("changes", self.changes);
        field("undo", self.undo);
        field("unattended", self.wasUnattended);
        field("failed", self.hasFailed);
        field("undone", self.isUndone);
    }
};

/// Oldest first.
using FixHistory = QList<AppliedFix>;

/// Marks the fixes that this attempt has tried, and whose failure it has again.
FixHistory judged(FixHistory history, int attempt, const QList<Finding>& findings);

/// The finding's fixes, less those that have failed.
QList<Fix> untriedFixes(const Finding& finding, const Plan& plan, const FixHistory& history);

} // namespace kiln
