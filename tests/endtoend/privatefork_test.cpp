#include "core/source/tags.h"
#include "tests/support/miniature.h"

#include <QProcess>

namespace kiln::test {

/// The miniature project behind a real git server that demands a token.
class PrivateFork : public Miniature {
protected:
    static constexpr auto token = "s3cret-t0ken";

    void SetUp() override
    {
        Miniature::SetUp();
        m_server.setEnvironment(QProcess::systemEnvironment() << "SERVER_TOKEN=" + QString::fromLatin1(token));
        m_server.setStandardErrorFile(QProcess::nullDevice());
        m_server.start("python3", {fixture("git_server.py"), path("hosted")});
        ASSERT_TRUE(m_server.waitForReadyRead());
        m_fork = "http://127.0.0.1:" + QString::fromLatin1(m_server.readLine().trimmed()) + "/pytorch.git";
    }

    void TearDown() override
    {
        m_server.kill();
        m_server.waitForFinished();
        Miniature::TearDown();
    }

    QString fork() const { return m_fork; }

private:
    QProcess m_server;
    QString m_fork;
};

TEST_F(PrivateFork, TagsAreListedFromAFolderAMirrorAndWithTheRightToken)
{
    const QStringList tags{"v2.14.0", "v2.6.0"};
    EXPECT_EQ(listTags(checkOut()).value_or(QStringList()), tags);
    EXPECT_EQ(listTags(fork(), QString::fromLatin1(token)).value_or(QStringList()), tags);
    EXPECT_EQ(errorId(listTags(fork(), "wrong")), "git-login");
    EXPECT_EQ(errorId(listTags(fork())), "git-login");
    EXPECT_EQ(errorId(listTags(path("nowhere"))), "tags-unavailable");

    ASSERT_TRUE(
        exited(shell("git -C hosted/pytorch.git tag v9.1.0; git config --global \"url.$1.insteadOf\" mirror://upstream",
                     {url()}),
               0));
    ASSERT_TRUE(exited(newSession({"--source", "mirror://upstream"}), 0));
    EXPECT_EQ(cli({"versions", session(), "--refresh", "--json"}).json().value("versions")[0]["version"].toString(),
              "9.1.0");
}

TEST_F(PrivateFork, TheTokenGoesThroughARealKeyringAndIntoNoFile)
{
    ASSERT_TRUE(exited(newQuickSession({"--source", fork()}), 0));
    const Ran ran = run({"dbus-run-session", "--", "bash", "-ec", R"(
        printf password | gnome-keyring-daemon --unlock --components=secrets >/dev/null 2>&1
        # Asked any sooner, the bus would start a second, locked daemon.
        until [[ -s $HOME/.local/share/keyrings/login.keyring && $(dbus-send --print-reply --dest=org.freedesktop.DBus \
            / org.freedesktop.DBus.NameHasOwner string:org.freedesktop.secrets) == *true ]]; do sleep 0.1; done
        "$0" token "$1"
        "$0" versions "$1" --refresh
        "$0" build "$1" --yes
        "$0" token "$1" --forget
        ! "$0" versions "$1" --refresh)",
                         cliProgram(), session()},
                        token);
    EXPECT_TRUE(exited(ran, 0));
    EXPECT_EQ(status().value("state").toString(), "succeeded");
    EXPECT_EQ(run({"grep", "-rlF", QString::fromLatin1(token), "."}).out, "");
}

TEST_F(PrivateFork, WithNoKeyringTheTokenComesFromTheCaller)
{
    ASSERT_TRUE(exited(newSession({"--source", fork()}), 0));
    EXPECT_THAT(cli({"token", session()}, token).errors, Has("TORCHKILN_GIT_TOKEN"));
    EXPECT_TRUE(exited(run({"env", "TORCHKILN_GIT_TOKEN=" + QString::fromLatin1(token), cliProgram(), "versions",
                            session(), "--refresh"}),
                       0));
}

} // namespace kiln::test
