#pragma once

#include <QProcess>

namespace kiln::test {

/// tests/fixtures/git_server.py, for as long as this lives. That file explains the variables.
class GitServer {
public:
    GitServer(const QString& folder, const QStringList& variables);
    GitServer(const GitServer&) = delete;
    GitServer& operator=(const GitServer&) = delete;
    ~GitServer();

    QString url() const { return m_url; }

private:
    QProcess m_process;
    QString m_url;
};

} // namespace kiln::test
