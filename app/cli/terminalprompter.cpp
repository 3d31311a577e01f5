#include "app/cli/terminalprompter.h"

#include "app/cli/console.h"
#include "app/cli/secrets.h"
#include "core/base/tr.h"

#include <QProcess>
#include <QThread>

namespace kiln::cli {

static std::optional<Answer> askUsersProgram(const Question& question)
{
    QProcess process;
    process.start(qEnvironmentVariable("SSH_ASKPASS"), {question.text});
    if (!process.waitForFinished(-1) || process.exitCode() != 0)
        return std::nullopt;
    const QString text = QString::fromUtf8(process.readAllStandardOutput()).section(u'\n', 0, 0);
    return question.kind == Question::Kind::Confirmation && text != u"yes" ? std::nullopt : std::optional(Answer{text});
}

std::optional<Answer> TerminalPrompter::ask(const Question& question, const std::stop_token& /*stop*/)
{
    if (!isInteractive())
        return qEnvironmentVariableIsEmpty("SSH_ASKPASS") ? std::nullopt : askUsersProgram(question);
    if (question.kind == Question::Kind::Confirmation) {
        printError(question.text.section(u'\n', 0, -2));
        return askYes(question.text.section(u'\n', -1).section(" (yes/no", 0, 0)) ? std::optional(Answer())
                                                                                  : std::nullopt;
    }
    const QString text = readSecret(question.text);
    if (text.isEmpty())
        return std::nullopt;
    return Answer{text, question.kind == Question::Kind::Password && askYes(Tr::tr("Keep it in the keychain?"))};
}

void TerminalPrompter::tell(const QString& host, const QString& text)
{
    if (!text.isEmpty())
        printError(Tr::tr("Logging in to %1:").arg(host) + u'\n' + text);
}

QString TerminalPrompter::storedPassword(const QString& key, const std::stop_token& /*stop*/)
{
    const bool isMainThread = QThread::currentThread() == QCoreApplication::instance()->thread();
    return isMainThread && storedSecretKeys().contains(key) ? storedSecret(key) : QString();
}

void TerminalPrompter::storePassword(const QString& key, const QString& password)
{
    if (const auto stored = storeSecret(key, password); !stored)
        printError(stored.error().cause);
}

} // namespace kiln::cli
