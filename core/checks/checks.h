#pragma once

#include "core/checks/evidence.h"
#include "core/recipe/fix.h"

namespace kiln {

/// Worst first.
enum class Severity { Blocker, Warning, Note };
inline QStringList namesOf(Severity)
{
    return {"blocker", "warning", "note"};
}

/// Something to know before building. Its id is stable, and unique among one plan's checks.
struct Check {
    QString id;
    Severity severity = Severity::Note;
    QString message;
    QList<Fix> fixes;

    static void fields(auto& self, auto&& field)
    {
        field("id", self.id);
        field("severity", self.severity);
        field("message", self.message);
        field("fixes", self.fixes);
    }
};

/// A pure function; worst first. An unknown fact never blocks.
QList<Check> runChecks(const Plan& plan, const Evidence& evidence = {});

QString prettySeverity(Severity severity);

} // namespace kiln
