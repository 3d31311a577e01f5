#include "core/diagnosis/triggers.h"

#include <QString>

#include <hs.h>
#include <re2/filtered_re2.h>

#include <algorithm>
#include <numeric>

namespace kiln {
namespace {

/// RE2 gives its words in lower case, and the search overlooks case only in ASCII.
bool isSearchable(const std::string& word)
{
    return std::ranges::none_of(QString::fromStdString(word),
                                [](QChar letter) { return letter.unicode() > 0x7f && letter.isLower(); });
}

/// RE2 knows which combinations of words a match needs. From the shortest on, each word is assumed
/// to be in every line unless that would let the pattern through; those that are left are needed.
std::optional<std::vector<std::string>> neededWords(const std::string& pattern)
{
    constexpr int shortestWord = 2;
    re2::FilteredRE2 filter(shortestWord);
    int id = 0;
    filter.Add(pattern, RE2::Quiet, &id);
    std::vector<std::string> words;
    filter.Compile(&words);
    std::vector<int> order(words.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](int word) { return isSearchable(words[word]) ? words[word].size() : 0; });

    std::vector<int> assumed;
    const auto passes = [&] {
        std::vector<int> passing;
        filter.AllPotentials(assumed, &passing);
        return !passing.empty();
    };
    if (passes())
        return std::nullopt;
    std::vector<std::string> needed;
    for (const int word : order) {
        assumed.push_back(word);
        if (passes()) {
            assumed.pop_back();
            needed.push_back(words[word]);
        }
    }
    return std::ranges::all_of(needed, isSearchable) ? std::optional(needed) : std::nullopt;
}

/// A word that holds another adds nothing.
std::vector<std::string> withoutRedundant(std::vector<std::string> words)
{
    std::ranges::stable_sort(words, {}, &std::string::size);
    std::vector<std::string> kept;
    for (const std::string& word : words) {
        if (std::ranges::none_of(kept, [&](const std::string& part) { return word.find(part) != std::string::npos; }))
            kept.push_back(word);
    }
    return kept;
}

} // namespace

Triggers::Triggers(const std::vector<std::string>& patterns)
{
    for (const std::string& pattern : patterns) {
        if (const auto needed = neededWords(pattern))
            m_words.insert(m_words.end(), needed->begin(), needed->end());
        else
            m_areSufficient = false;
    }
    m_words = withoutRedundant(m_words);

    std::vector<const char*> starts;
    std::vector<size_t> sizes;
    for (const std::string& word : m_words) {
        starts.push_back(word.data());
        sizes.push_back(word.size());
    }
    const std::vector<unsigned> flags(m_words.size(), HS_FLAG_CASELESS);
    hs_database* database = nullptr;
    hs_compile_error_t* error = nullptr;
    // Without it, as on a processor that Vectorscan cannot use, every line is matched.
    if (hs_valid_platform() != HS_SUCCESS ||
        hs_compile_lit_multi(starts.data(), flags.data(), nullptr, sizes.data(), static_cast<unsigned>(starts.size()),
                             HS_MODE_BLOCK, nullptr, &database, &error) != HS_SUCCESS)
        m_areSufficient = false;
    hs_free_compile_error(error);
    m_database.reset(database, hs_free_database);
}

TriggerFinder::TriggerFinder(const Triggers& triggers) : m_database(triggers.m_database)
{
    hs_scratch* scratch = nullptr;
    if (m_database && hs_alloc_scratch(m_database.get(), &scratch) != HS_SUCCESS)
        qBadAlloc();
    m_scratch.reset(scratch, hs_free_scratch);
}

const std::vector<size_t>& TriggerFinder::find(std::string_view block)
{
    m_offsets.clear();
    const auto found = [](unsigned, unsigned long long, unsigned long long end, unsigned, void* offsets) {
        static_cast<std::vector<size_t>*>(offsets)->push_back(end - 1);
        return 0;
    };
    if (m_database)
        hs_scan(m_database.get(), block.data(), static_cast<unsigned>(block.size()), 0, m_scratch.get(), found,
                &m_offsets);
    std::ranges::sort(m_offsets);
    return m_offsets;
}

} // namespace kiln
