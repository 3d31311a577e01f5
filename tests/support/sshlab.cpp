#include "tests/support/sshlab.h"

#include "tests/support/sandbox.h"

#include <QDir>
#include <QProcess>

#include <unistd.h>

namespace kiln::test {

bool SshLab::isPossible()
{
    return ::geteuid() == 0 && QFile::exists(dependency("sshd/complete")) &&
           QProcess::execute("unshare", {"--mount", "true"}) == 0;
}

SshLab::SshLab(QString folder) : m_folder(std::move(folder))
{
    perform("setup");
    qputenv("PATH", QDir::cleanPath(m_folder + "/../bin").toUtf8() + ':' + qgetenv("PATH"));
    qputenv("XDG_RUNTIME_DIR", m_folder.toUtf8());
}

SshLab::~SshLab()
{
    cut();
}

qsizetype SshLab::logins() const
{
    return contentsOf(m_folder + "/log").count("Accepted ");
}

void SshLab::perform(const QString& action) const
{
    EXPECT_EQ(QProcess::execute("bash", {fixture("ssh-lab"), m_folder, action, dependency("sshd")}), 0)
        << action.toStdString();
}

} // namespace kiln::test
