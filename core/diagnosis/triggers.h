#pragma once

#include <QStringList>

#include <memory>
#include <string>
#include <string_view>
#include <vector>

struct hs_database;
struct hs_scratch;

namespace kiln {

/// Words without which none of some patterns can match. Looking for these in a whole block is many
/// times quicker than matching each line, and nearly all lines of a log have none.
class Triggers {
public:
    /// A word that is only a part of an everyday phrase is no trigger there.
    Triggers(const std::vector<std::string>& patterns, const QStringList& everyday);

    /// False if a pattern needs no word, so that any line may match.
    bool areSufficient() const { return m_areSufficient; }
    const std::vector<std::string>& words() const { return m_words; }

private:
    friend class TriggerFinder;

    /// An everyday phrase, and where a word ends in it.
    struct Harmless {
        std::string phrase;
        size_t wordEnd = 0;
    };

    bool isHarmless(unsigned word, std::string_view block, size_t end) const;

    std::vector<std::string> m_words;
    /// By word.
    std::vector<std::vector<Harmless>> m_harmless;
    std::shared_ptr<hs_database> m_database;
    bool m_areSufficient = true;
};

/// One thread at a time. The triggers must outlive it.
class TriggerFinder {
public:
    explicit TriggerFinder(const Triggers& triggers);

    /// An offset inside each word that was found, in order. It lasts until the next call.
    const std::vector<size_t>& find(std::string_view block);

private:
    const Triggers* m_triggers;
    std::string_view m_block;
    std::shared_ptr<hs_scratch> m_scratch;
    std::vector<size_t> m_offsets;
};

} // namespace kiln
