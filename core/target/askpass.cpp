#include "core/target/askpass.h"

#include "core/base/files.h"
#include "core/base/text.h"

#include <QProcess>

#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

namespace kiln {

/// For both directions, so that neither end ever waits for the other to open it.
static Result<> openPipe(QFile& pipe, const QString& path)
{
    pipe.setFileName(path);
    if (::mkfifo(QFile::encodeName(path).constData(), 0600) == 0 &&
        pipe.open(QIODevice::ReadWrite | QIODevice::Unbuffered))
        return {};
    return tl::unexpected(unwritable(pipe));
}

Result<> Askpass::attachTo(QProcess& process)
{
    const QString program = dataFolder("ssh") + "/askpass";
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("SSH_ASKPASS", program);
    environment.insert("SSH_ASKPASS_REQUIRE", "force");
    // OpenSSH before 8.4 asks only if this is set.
    environment.insert("DISPLAY", environment.value("DISPLAY", "none"));
    environment.insert("TORCHKILN_ASK", m_pipes.path());
    process.setProcessEnvironment(environment);
    const QByteArray text = resourceText("run/askpass.sh").toUtf8();
    return (readFile(program, mebibyte) == text ? Result<>() : writeFile(program, text, FileMode::Executable))
        .and_then([this] { return openPipe(m_prompts, m_pipes.filePath("prompts")); })
        .and_then([this] { return openPipe(m_answers, m_pipes.filePath("answers")); });
}

std::optional<QString> Askpass::nextPrompt()
{
    pollfd waiting{m_prompts.handle(), POLLIN, 0};
    if (QByteArray piece(16 * kibibyte, 0); ::poll(&waiting, 1, 0) > 0)
        m_received += piece.left(std::max<qsizetype>(0, ::read(waiting.fd, piece.data(), piece.size())));
    const qsizetype end = m_received.indexOf('\0');
    if (end < 0)
        return std::nullopt;
    const QString prompt = QString::fromUtf8(m_received.first(end));
    m_received.remove(0, end + 1);
    return printable(prompt).trimmed();
}

void Askpass::answer(const QString& text)
{
    m_answers.write(text.section(u'\n', 0, 0).toUtf8() + '\n');
}

} // namespace kiln
