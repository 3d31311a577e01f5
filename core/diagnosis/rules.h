#pragma once

#include "core/base/result.h"
#include "core/recipe/fix.h"

#include <QMap>

#include <memory>
#include <optional>
#include <string_view>

namespace kiln {

/// A fix whose texts hold {placeholders}. resources/rules/rules.toml explains the members.
struct FixTemplate {
    Fix fix;
    QString generalTitle;
    QStringList needs;
};

struct Rule {
    QString kind;
    QString title;
    QString cause;
    QList<FixTemplate> fixes;
};

struct RuleMatch {
    const Rule* rule;
    /// The pattern's named groups.
    QMap<QString, QString> captures;
};

/// The rules, compiled. Any thread may match against them.
class RuleSet {
public:
    static Result<RuleSet> parse(const QString& text, const QString& fileName);
    static const RuleSet& builtIn();

    const QList<Rule>& rules() const;
    /// The first rule that the line fits. It lives as long as the set.
    std::optional<RuleMatch> match(std::string_view line) const;

private:
    struct Compiled;
    std::shared_ptr<const Compiled> m_compiled;
};

} // namespace kiln
