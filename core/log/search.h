#pragma once

#include "core/base/result.h"
#include "core/log/blocks.h"

#include <QList>

#include <memory>

namespace re2 {
class RE2;
}

namespace kiln {

/// What a user looks for. No pattern can make a search slow. Case counts only if it has a capital.
class SearchPattern {
public:
    enum class Syntax { Plain, Expression };
    static Result<SearchPattern> parse(const QString& text, Syntax syntax);

    /// The offset of the first match at or after `from`.
    std::optional<size_t> find(std::string_view block, size_t from) const;
    /// The start and length of each match in a line.
    QList<std::pair<qsizetype, qsizetype>> rangesIn(const QString& line) const;

private:
    std::shared_ptr<const re2::RE2> m_expression;
};

/// Finds the matching lines of a file, a bounded piece at a time, and keeps up as it grows.
class LogSearch {
public:
    static constexpr qsizetype mostMatches = 2'000'000;

    struct Step {
        /// Those found since the last step, counted from 1.
        QList<qint64> lines;
        qint64 bytesRead = 0;
        /// Nothing more will be found: there are too many matches, or the file cannot be read.
        bool gaveUp = false;
    };

    LogSearch(QString path, SearchPattern pattern) : m_path(std::move(path)), m_pattern(std::move(pattern)) {}

    /// Blocks. Reads on, but not past `size`.
    Step step(qint64 size);

private:
    QString m_path;
    SearchPattern m_pattern;
    BlockCutter m_cutter;
    qint64 m_offset = 0;
    qint64 m_line = 1;
    qint64 m_lastMatch = 0;
    qsizetype m_matchCount = 0;
};

} // namespace kiln
