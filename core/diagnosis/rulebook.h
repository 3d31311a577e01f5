#pragma once

#include "core/diagnosis/rules.h"

namespace re2 {
class RE2;
}

namespace kiln {

struct Pattern {
    std::shared_ptr<const re2::RE2> expression;
    /// None for a pattern that only opens another's context.
    std::optional<Role> role;
    QString kind;
    QStringList clears;
    bool isUsers = false;
    /// It holds only so many lines after the pattern with this index.
    qsizetype after = -1;
    qint64 within = 0;
};

/// All that the rule files say, read and checked.
struct RuleBook {
    QList<Rule> rules;
    QList<Pattern> patterns;
    QStringList prefixes;
    QStringList everyday;
    /// By key, the patterns in which @@ stands for a rule's own part.
    QMap<QString, QStringList> forms;

    /// Changes nothing if the file has a mistake.
    Result<> read(const RuleFile& file, bool isUsers);
};

} // namespace kiln
