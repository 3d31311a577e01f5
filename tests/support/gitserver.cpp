#include "tests/support/gitserver.h"

#include "tests/support/sandbox.h"

namespace kiln::test {

GitServer::GitServer(const QString& folder, const QStringList& variables)
{
    m_process.setEnvironment(QProcess::systemEnvironment() + variables);
    m_process.setStandardErrorFile(QProcess::nullDevice());
    m_process.start("python3", {fixture("git_server.py"), folder});
    EXPECT_TRUE(m_process.waitForReadyRead());
    m_url = "http://127.0.0.1:" + QString::fromLatin1(m_process.readLine().trimmed());
}

GitServer::~GitServer()
{
    m_process.kill();
    m_process.waitForFinished();
}

} // namespace kiln::test
