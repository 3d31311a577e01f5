#pragma once

#include "core/diagnosis/rules.h"
#include "core/log/lines.h"
#include "core/log/progress.h"

class QIODevice;

namespace kiln {

/// All the lines of a log that fit one rule.
struct Finding {
    const Rule* rule = nullptr;
    qint64 count = 0;
    /// Counted from 1. Only the first thousand are kept.
    QList<qint64> lines;
    /// The first such line, and what the pattern took from it.
    QString excerpt;
    QMap<QString, QString> captures;

    qint64 line() const { return lines.first(); }
    QString prettyTitle() const;
};

/// Reads a log piece by piece, and keeps its findings, its progress and where its lines end.
class LogScanner {
public:
    explicit LogScanner(const RuleSet& rules = RuleSet::builtIn()) : m_rules(rules) {}

    void feed(std::string_view piece);
    /// Reads on from the device's position. Returns whether there may be more.
    bool feed(QIODevice& device, qint64 mostBytes);
    /// Scans a last line that has no line feed.
    void finish();

    qint64 bytesRead() const { return m_splitter.bytesFed(); }
    /// In the order of their first lines, which puts a cause before its consequences.
    const QList<Finding>& findings() const { return m_findings; }
    Progress progress() const { return m_progress; }
    /// The end offsets of the lines found since the last call.
    QList<qint64> takeLineEnds() { return std::exchange(m_lineEnds, {}); }

private:
    void scan(std::string_view line, qint64 end);

    RuleSet m_rules;
    LineSplitter m_splitter;
    std::string m_buffer;
    qint64 m_lineCount = 0;
    QList<qint64> m_lineEnds;
    QList<Finding> m_findings;
    Progress m_progress;
};

} // namespace kiln
