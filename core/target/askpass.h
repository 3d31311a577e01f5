#pragma once

#include "core/base/result.h"

#include <QFile>
#include <QTemporaryDir>

class QProcess;

namespace kiln {

/// Takes the questions of one ssh process. They and their answers pass through named pipes, so no
/// secret is in a file, a variable or a command line.
class Askpass {
public:
    /// The folder is one that only this user can enter.
    explicit Askpass(const QString& folder) : m_pipes(folder + "/ask-XXXXXX") {}

    /// Before the process starts.
    Result<> attachTo(QProcess& process);
    /// Does not wait. A yes-or-no question of ssh's own begins with "confirm" and a line feed, and a notice
    /// that takes no answer with "none".
    std::optional<QString> nextPrompt();
    void answer(const QString& text);

private:
    QTemporaryDir m_pipes;
    QFile m_prompts;
    QFile m_answers;
    QByteArray m_received;
};

} // namespace kiln
