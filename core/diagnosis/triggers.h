#pragma once

#include <QList>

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
    explicit Triggers(const std::vector<std::string>& patterns);

    /// False if a pattern needs no word, so that any line may match.
    bool areSufficient() const { return m_areSufficient; }
    const std::vector<std::string>& words() const { return m_words; }

private:
    friend class TriggerFinder;

    std::vector<std::string> m_words;
    std::shared_ptr<hs_database> m_database;
    bool m_areSufficient = true;
};

/// One thread at a time.
class TriggerFinder {
public:
    explicit TriggerFinder(const Triggers& triggers);

    /// An offset inside each word that was found, in order. It lasts until the next call.
    const std::vector<size_t>& find(std::string_view block);

private:
    std::shared_ptr<hs_database> m_database;
    std::shared_ptr<hs_scratch> m_scratch;
    std::vector<size_t> m_offsets;
};

} // namespace kiln
