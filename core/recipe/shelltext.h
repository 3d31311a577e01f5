#pragma once

#include <QMap>
#include <QStringList>

// Reads shell commands as they are pasted from web pages. Nothing here runs or expands anything
// but the variables that it is given.

namespace kiln {

struct PastedLine {
    /// Of its first line in the paste, from 1.
    int number;
    QString text;
};

/// Joins continuations, and drops prompts, comments, code fences and empty lines.
QList<PastedLine> logicalLines(const QString& paste);

struct ShellWord {
    QString text;
    /// It holds a command, or a variable that is not known.
    bool needsShell = false;
};

/// Hands out the commands of one line, so that each sees the variables of those before it.
class CommandReader {
public:
    explicit CommandReader(QString line) : m_line(std::move(line)) {}

    bool atEnd() const { return m_position >= m_line.size(); }
    QList<ShellWord> next(const QMap<QString, QString>& variables);

private:
    QChar peek(qsizetype ahead = 0) const
    {
        return m_position + ahead < m_line.size() ? m_line[m_position + ahead] : QChar();
    }
    bool atSeparator() const;
    bool continuesList(const ShellWord& word) const;
    ShellWord readWord(const QMap<QString, QString>& variables);
    void readExpansion(const QMap<QString, QString>& variables, ShellWord& word);

    QString m_line;
    qsizetype m_position = 0;
    qsizetype m_substituted = 0;
};

} // namespace kiln
