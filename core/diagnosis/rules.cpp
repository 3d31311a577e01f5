#include "core/diagnosis/rules.h"

#include "core/base/files.h"
#include "core/base/lists.h"
#include "core/base/text.h"
#include "core/diagnosis/rulebook.h"
#include "core/diagnosis/triggers.h"

#include <QDir>
#include <QStandardPaths>

#include <re2/re2.h>
#include <re2/set.h>

#include <algorithm>

namespace kiln {
namespace {

RE2::Options setOptions()
{
    RE2::Options options(RE2::Quiet);
    options.set_max_mem(48 * mebibyte);
    return options;
}

RuleBook builtInBook()
{
    RuleBook book;
    for (const QString& name : QDir(":/torchkiln/rules").entryList(QDir::Files, QDir::Name)) {
        if (const auto read = book.read({name, resourceText("rules/" + name)}, false); !read)
            qFatal("%s", qPrintable(read.error().text()));
    }
    return book;
}

/// Noise matters only in a line that something else has brought up, and a pattern with a context
/// only in the lines after that.
std::vector<std::string> triggeringPatterns(const RuleBook& book)
{
    std::vector<std::string> patterns;
    for (const Pattern& pattern : book.patterns) {
        if (pattern.role != Role::Noise && pattern.after < 0)
            patterns.push_back(pattern.expression->pattern());
    }
    return patterns;
}

QMap<QString, QString> capturesOf(const RE2& expression, const re2::StringPiece& text)
{
    constexpr size_t longestCapture = 16 * kibibyte;
    QMap<QString, QString> captures;
    if (expression.NamedCapturingGroups().empty())
        return captures;
    std::vector<re2::StringPiece> groups(expression.NumberOfCapturingGroups() + 1);
    expression.Match(text, 0, text.size(), RE2::UNANCHORED, groups.data(), static_cast<int>(groups.size()));
    for (const auto& [name, index] : expression.NamedCapturingGroups()) {
        const auto size = static_cast<qsizetype>(std::min(groups[index].size(), longestCapture));
        if (size > 0)
            captures.insert(QString::fromStdString(name), printable(QString::fromUtf8(groups[index].data(), size)));
    }
    return captures;
}

} // namespace

struct RuleSet::Compiled {
    Compiled(RuleBook read, QList<Error> leftOut)
        : book(std::move(read)), mistakes(std::move(leftOut)), triggers(triggeringPatterns(book), book.everyday),
          prefix(R"((?:\s*(?:)" + book.prefixes.join(")|\\s*(?:").toStdString() + R"())*\s*)")
    {
        for (const Pattern& pattern : book.patterns) {
            set.Add(pattern.expression->pattern(), nullptr);
            if (pattern.after >= 0)
                reach[pattern.after] = pattern.within;
        }
        isUsable = set.Compile();
    }

    /// The patterns that fit. One at a time where there are too many for one automaton.
    std::vector<int> hitsIn(const re2::StringPiece& text) const
    {
        std::vector<int> hits;
        RE2::Set::ErrorInfo error{};
        if (isUsable && (set.Match(text, &hits, &error) || error.kind == RE2::Set::kNoError))
            return hits;
        for (int index = 0; index < book.patterns.size(); ++index) {
            if (RE2::PartialMatch(text, *book.patterns[index].expression))
                hits.push_back(index);
        }
        return hits;
    }

    const RuleBook book;
    const QList<Error> mistakes;
    const Triggers triggers;
    const RE2 prefix;
    RE2::Set set{setOptions(), RE2::UNANCHORED};
    bool isUsable = false;
    /// By the pattern that opens a context, for how many lines.
    QMap<qsizetype, qint64> reach;
};

RuleSet RuleSet::with(const QList<RuleFile>& own)
{
    RuleBook book = builtInBook();
    QList<Error> mistakes;
    for (const RuleFile& file : own) {
        if (const auto read = file.unreadable ? tl::unexpected(*file.unreadable) : book.read(file, true); !read)
            mistakes << read.error();
    }
    RuleSet set;
    set.m_compiled = std::make_shared<const Compiled>(std::move(book), std::move(mistakes));
    return set;
}

Result<RuleSet> RuleSet::parse(const QString& text, const QString& fileName)
{
    const RuleSet set = with({{fileName, text}});
    return set.mistakes().isEmpty() ? Result<RuleSet>(set) : tl::unexpected(set.mistakes().first());
}

const RuleSet& RuleSet::builtIn()
{
    static const RuleSet set = with({});
    return set;
}

const RuleSet& RuleSet::installed()
{
    static const RuleSet set = [] {
        QList<RuleFile> files;
        for (const QFileInfo& file : QDir(userRuleFolder()).entryInfoList({"*.toml"}, QDir::Files, QDir::Name)) {
            const auto content = readFile(file.filePath(), mebibyte);
            files << RuleFile{file.filePath(), QString::fromUtf8(content.value_or(QByteArray())), errorOf(content)};
        }
        return with(files);
    }();
    return set;
}

const QList<Rule>& RuleSet::rules() const
{
    return m_compiled->book.rules;
}

const Rule* RuleSet::rule(const QString& kind) const
{
    return findBy(rules(), &Rule::kind, kind);
}

const QList<Error>& RuleSet::mistakes() const
{
    return m_compiled->mistakes;
}

const Triggers& RuleSet::triggers() const
{
    return m_compiled->triggers;
}

std::string_view RuleSet::withoutPrefix(std::string_view line) const
{
    re2::StringPiece rest(line.data(), line.find_last_not_of(" \t") + 1);
    RE2::Consume(&rest, m_compiled->prefix);
    return {rest.data(), rest.size()};
}

std::optional<RuleMatch> RuleSet::match(std::string_view line, Surroundings& surroundings) const
{
    const QList<Pattern>& patterns = m_compiled->book.patterns;
    const re2::StringPiece text(line.data(), line.size());
    std::vector<int> hits = m_compiled->hitsIn(text);
    const std::vector<int> fitting = hits;
    std::erase_if(hits, [&](int hit) {
        const Pattern& pattern = patterns[hit];
        const qint64 opened = surroundings.seen.value(pattern.after);
        return !pattern.role || (pattern.after >= 0 && (opened == 0 || surroundings.line - opened > pattern.within));
    });
    for (const int hit : fitting) {
        if (!patterns[hit].role) {
            surroundings.seen[hit] = surroundings.line;
            surroundings.watchUntil = std::max(surroundings.watchUntil, surroundings.line + m_compiled->reach[hit]);
        }
    }
    if (hits.empty())
        return std::nullopt;

    const Pattern& best = patterns[std::ranges::min(hits, {}, [&](int hit) {
        return std::tuple(!patterns[hit].isUsers, patterns[hit].role.value_or(Role::Error), hit);
    })];
    RuleMatch match{best.kind.isEmpty() ? nullptr : rule(best.kind), capturesOf(*best.expression, text),
                    best.role.value_or(Role::Error), best.clears};
    for (const Lookup& lookup : match.rule ? match.rule->lookups : QList<Lookup>()) {
        if (const auto found = lookup.values.find(match.captures.value(lookup.from)); found != lookup.values.end())
            match.captures.insert(lookup.to, *found);
    }
    return match;
}

std::optional<RuleMatch> RuleSet::match(std::string_view line) const
{
    Surroundings none;
    auto found = match(withoutPrefix(line), none);
    return found && found->rule ? found : std::nullopt;
}

QString userRuleFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + "/torchkiln/rules";
}

} // namespace kiln
