#pragma once

#include "core/recipe/fix.h"

namespace kiln {

/// Worst first.
enum class Severity { Blocker, Warning, Note };
inline QStringList namesOf(Severity)
{
    return {"blocker", "warning", "note"};
}
QString prettySeverity(Severity severity);

/// What can be swapped for another to clear a check.
enum class Part { Toolkit, Compiler, Cudnn, Nccl, Python };

/// Something to know before building. Its id is stable, and unique among one plan's checks.
struct Check {
    QString id;
    Severity severity = Severity::Note;
    QString message;
    QList<Part> parts;
    QList<Fix> fixes;
    /// Its first fix gives up nothing that the user is likely to have come for.
    bool hasWayRound = false;
    /// Its first fix gives up a feature, so a combination uses it only if no other part helps.
    bool hasLastResort = false;

    static void fields(auto& self, auto&& field)
    {
        field("id", self.id);
        field("severity", self.severity);
        field("message", self.message);
        field("fixes", self.fixes);
    }
};

inline Check blocker(const QString& id, const QString& message, const QList<Part>& parts = {},
                     const QList<Fix>& fixes = {})
{
    return {id, Severity::Blocker, message, parts, fixes};
}

inline Check warning(const QString& id, const QString& message, const QList<Part>& parts = {},
                     const QList<Fix>& fixes = {})
{
    return {id, Severity::Warning, message, parts, fixes};
}

inline Check note(const QString& id, const QString& message, const QList<Fix>& fixes = {})
{
    return {id, Severity::Note, message, {}, fixes};
}

/// Whether it belongs beside the list of architectures in a form.
bool isAboutArchitectures(const Check& check);

qsizetype countOf(const QList<Check>& checks, Severity severity);

bool hasNewBlocker(const QList<Check>& before, const QList<Check>& after);

} // namespace kiln
