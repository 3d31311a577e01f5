#pragma once

#include "core/target/prompter.h"

namespace kiln::cli {

/// Asks on the terminal, or without one through the user's own SSH_ASKPASS. For the main thread only.
class TerminalPrompter : public Prompter {
public:
    std::optional<Answer> ask(const Question& question, const std::stop_token& stop) override;
    void tell(const QString& host, const QString& text) override;
    QString storedPassword(const QString& key, const std::stop_token& stop) override;
    void storePassword(const QString& key, const QString& password) override;
};

} // namespace kiln::cli
