#include "core/target/target.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/target/words.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QProcess>

#include <csignal>
#include <unistd.h>

namespace kiln {
namespace {

/// Proves that bash ran, and parts its output from any banner before it.
constexpr QByteArrayView greeting = "torchkiln-ready\n";
constexpr qint64 mostOutput = 64 * mebibyte;

/// bash reads a pipe no further than the command that it is about to run, so the input can follow
/// the script. A prefix thus sees one fixed word, whether it runs that or parses it again.
QByteArray framed(const Command& command)
{
    const QString text = "{\necho " + QString::fromLatin1(greeting) + "set -- " + shellWords(command.arguments) +
                         u'\n' + command.script + "\nexit\n}\n";
    return text.toUtf8() + command.input;
}

/// Runs bash here, or behind a command prefix.
class ShellTarget : public Target {
public:
    ShellTarget(QStringList prefix, QString name) : m_words(std::move(prefix) << "bash"), m_name(std::move(name)) {}

    Result<Output> run(const Command& command, const std::stop_token& stop) const override
    {
        QProcess process;
        // A session of its own: no terminal to prompt on, and one group to kill.
        process.setChildProcessModifier([] { ::setsid(); });
        process.start(m_words.first(), m_words.mid(1));
        if (!process.waitForStarted())
            return unreachable(Tr::tr("%1 could not be started").arg(m_words.first()));
        process.write(framed(command));
        process.closeWriteChannel();

        const bool ended = waitFor(process, command.timeout, stop);
        if (stop.stop_requested())
            return failure("cancelled", Tr::tr("Cancelled."));
        Output output{process.readAllStandardOutput(),
                      printable(QString::fromUtf8(process.readAllStandardError().right(4 * kibibyte))).trimmed(),
                      ended && process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1};
        const qsizetype start = output.out.indexOf(greeting);
        if (start >= 0) {
            output.out.remove(0, start + greeting.size());
            return output;
        }
        if (!ended)
            return unreachable(Tr::tr("no answer came in time"));
        return unreachable(output.errors.isEmpty() ? Tr::tr("bash did not run there") : output.errors.simplified());
    }

    bool isThisMachine() const override { return m_words.size() == 1; }

private:
    static bool waitFor(QProcess& process, std::chrono::milliseconds timeout, const std::stop_token& stop)
    {
        const QDeadlineTimer deadline(timeout);
        while (process.state() != QProcess::NotRunning && !process.waitForFinished(50)) {
            if (deadline.hasExpired() || stop.stop_requested() || process.bytesAvailable() > mostOutput) {
                if (process.processId() > 0)
                    ::kill(-static_cast<pid_t>(process.processId()), SIGKILL);
                process.waitForFinished(1000);
                return false;
            }
        }
        return true;
    }

    tl::unexpected<Error> unreachable(const QString& reason) const
    {
        return failure("target-unreachable", Tr::tr("Cannot reach %1: %2.").arg(m_name, reason),
                       Tr::tr("Check that it has bash, and that a prefix passes standard input on (docker exec "
                              "needs -i) and asks for no password."));
    }

    QStringList m_words;
    QString m_name;
};

} // namespace

QString TargetSpec::prettyName() const
{
    if (kind == TargetKind::Prefix)
        return prefix;
    return kind == TargetKind::Local ? Tr::tr("this machine") : Tr::tr("a described machine");
}

Result<TargetPtr> openTarget(const TargetSpec& spec)
{
    if (spec.kind == TargetKind::Described) {
        return failure("target-described", Tr::tr("A described machine cannot be reached."),
                       Tr::tr("Export the script and run it there."));
    }
    QStringList prefix;
    if (spec.kind == TargetKind::Prefix) {
        const auto words = splitWords(spec.prefix, QDir::homePath());
        if (!words || words->isEmpty()) {
            return failure("bad-prefix", Tr::tr("The command prefix is empty or has an unclosed quote."),
                           Tr::tr("Write one such as: docker exec -i NAME"));
        }
        prefix = *words;
    }
    return std::make_shared<const ShellTarget>(prefix, spec.prettyName());
}

} // namespace kiln
