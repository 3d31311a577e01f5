#pragma once

#include <QString>

#include <memory>
#include <optional>
#include <stop_token>

namespace kiln {

/// Something that ssh wants to know while it logs in.
struct Question {
    /// A confirmation is answered with any text. A secret is a passphrase or a one-time code.
    enum class Kind { Confirmation, Password, Secret };

    Kind kind = Kind::Secret;
    QString host;
    /// In ssh's or the server's words. For an unknown host it holds the fingerprint.
    QString text;
    /// For a password: its key in the keychain.
    QString key;
    bool wasWrong = false;
};

struct Answer {
    QString text;
    bool keep = false;
};

/// How a program talks to its user during a login. Called on the thread that opens the target, and blocks it.
class Prompter {
public:
    virtual ~Prompter() = default;

    /// Nothing if the user declines.
    virtual std::optional<Answer> ask(const Question& question, const std::stop_token& stop) = 0;
    /// Shows what ssh or the server says while the login waits, such as an address to visit. Does not wait. An empty
    /// text ends the notice.
    virtual void tell(const QString& host, const QString& text) = 0;
    /// From the keychain, or empty.
    virtual QString storedPassword(const QString& key, const std::stop_token& stop) = 0;
    /// Called once the password has worked.
    virtual void storePassword(const QString& key, const QString& password) = 0;

    /// For all logins of this program. With none, every question is declined.
    static void install(std::shared_ptr<Prompter> prompter);
    static std::shared_ptr<Prompter> installed();
};

} // namespace kiln
