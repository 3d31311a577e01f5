#include "core/diagnosis/rules.h"

#include "core/base/datafile.h"
#include "core/base/files.h"
#include "core/base/text.h"

#include <re2/re2.h>
#include <re2/set.h>

#include <algorithm>

namespace kiln {
namespace {

RE2::Options patternOptions()
{
    RE2::Options options;
    // Bytes, since a log need not be valid UTF-8.
    options.set_encoding(RE2::Options::EncodingLatin1);
    options.set_log_errors(false);
    options.set_max_mem(32 * mebibyte);
    return options;
}

FixTemplate readFix(const DataTable& table)
{
    FixTemplate fix{{table.requiredText("id"), table.requiredText("title"), {}, table.texts("commands")},
                    table.text("general"),
                    table.texts("needs")};
    for (const QString& edit : table.texts("edits"))
        fix.fix.edits << Edit::parse(edit);
    return fix;
}

} // namespace

struct RuleSet::Compiled {
    struct Pattern {
        std::unique_ptr<RE2> expression;
        qsizetype rule;
    };

    QList<Rule> rules;
    std::vector<Pattern> patterns;
    RE2::Set set{patternOptions(), RE2::UNANCHORED};
};

Result<RuleSet> RuleSet::parse(const QString& text, const QString& fileName)
{
    const auto file = DataTable::parse(text, fileName);
    if (!file)
        return failure(file);
    auto compiled = std::make_shared<Compiled>();
    for (const DataTable& table : file->tables("rule")) {
        Rule rule{table.requiredText("kind"), table.requiredText("title"), table.requiredText("cause")};
        for (const DataTable& fix : table.tables("fix"))
            rule.fixes << readFix(fix);
        for (const QString& pattern : table.texts("patterns")) {
            std::string error;
            if (compiled->set.Add(pattern.toStdString(), &error) < 0)
                table.complain(QString::fromStdString(error));
            compiled->patterns.push_back(
                {std::make_unique<RE2>(pattern.toStdString(), patternOptions()), compiled->rules.size()});
        }
        compiled->rules << rule;
    }
    if (!compiled->set.Compile())
        file->complain("the patterns are too large");
    return file->finish().map([&] {
        RuleSet set;
        set.m_compiled = compiled;
        return set;
    });
}

const RuleSet& RuleSet::builtIn()
{
    static const Result<RuleSet> set = parse(resourceText("rules/rules.toml"), "rules.toml");
    if (!set)
        qFatal("%s", qPrintable(set.error().text()));
    return *set;
}

const QList<Rule>& RuleSet::rules() const
{
    return m_compiled->rules;
}

std::optional<RuleMatch> RuleSet::match(std::string_view line) const
{
    const re2::StringPiece text(line.data(), line.size());
    std::vector<int> hits;
    if (!m_compiled->set.Match(text, &hits))
        return std::nullopt;
    const Compiled::Pattern& pattern = m_compiled->patterns[*std::ranges::min_element(hits)];
    RuleMatch match{&m_compiled->rules.at(pattern.rule)};
    std::vector<re2::StringPiece> groups(pattern.expression->NumberOfCapturingGroups() + 1);
    pattern.expression->Match(text, 0, text.size(), RE2::UNANCHORED, groups.data(), static_cast<int>(groups.size()));
    for (const auto& [name, index] : pattern.expression->NamedCapturingGroups()) {
        const re2::StringPiece group = groups[index];
        if (!group.empty()) {
            match.captures.insert(QString::fromStdString(name),
                                  printable(QString::fromUtf8(group.data(), static_cast<qsizetype>(group.size()))));
        }
    }
    return match;
}

} // namespace kiln
