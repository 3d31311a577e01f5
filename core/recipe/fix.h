#pragma once

#include "core/recipe/edit.h"

namespace kiln {

/// A way out of a problem, offered alike by checks before a build and by findings after it.
struct Fix {
    QString id;
    QString title;
    QList<Edit> edits;
    /// For a person to run: they need root, or touch what is not TorchKiln's.
    QStringList commands;
    /// It changes nothing, and only runs the build again.
    bool isRetry = false;
    /// It gives up nothing that the user asked for, so an unattended build may apply it.
    bool isSafe = false;
    /// It audits and repairs the source tree, once the user has seen what that would do.
    bool repairsSource = false;

    bool isAutomatic() const { return !edits.isEmpty() || isRetry || repairsSource; }
    bool operator==(const Fix&) const = default;

    static void fields(auto& self, auto&& field)
    {
        field("id", self.id);
        field("title", self.title);
        field("edits", self.edits);
        field("commands", self.commands);
        field("retry", self.isRetry);
        field("safe", self.isSafe);
        field("repair", self.repairsSource);
    }
};

/// Hands out ids so that, among fixes offered together, one id means one edit.
class FixIds {
public:
    /// The fix's own id, unless an earlier fix with other edits has it. Then a number is appended.
    QString idFor(const Fix& fix);

private:
    QMap<QString, QList<Edit>> m_edits;
};

} // namespace kiln
