#pragma once

#include <QString>

namespace kiln::test {

/// tests/fixtures/ssh-lab, for as long as this lives. Its ssh goes first on the PATH.
class SshLab {
public:
    /// The servers need root.
    static bool isPossible();

    explicit SshLab(QString folder);
    SshLab(const SshLab&) = delete;
    SshLab& operator=(const SshLab&) = delete;
    ~SshLab();

    void cut() const { perform("cut"); }
    void start() const { perform("start"); }
    /// How often the server has let someone in.
    qsizetype logins() const;

private:
    void perform(const QString& action) const;

    QString m_folder;
};

} // namespace kiln::test
