#include "tests/support/miniature.h"

#include <QJsonArray>

namespace kiln::test {

/// No process outlives its owner, and an end is reported as what it was.
class Owners : public Miniature {
protected:
    void SetUp() override
    {
        Miniature::SetUp();
        ASSERT_TRUE(exited(newQuickSession(holding()), 0));
        ASSERT_TRUE(exited(build({"--detach"}), 0));
        ASSERT_TRUE(compilerIsHeld());
    }

    void signalScript(const QString& name) const
    {
        ASSERT_TRUE(exited(shell("kill -s $1 $(grep ^identity work/run/attempts/1/status | cut -f3)", {name}), 0));
    }

    /// Among this build's processes.
    void killMatching(const QString& pattern) const
    {
        ASSERT_TRUE(exited(
            shell(R"(pkill -KILL -s $(grep ^identity work/run/attempts/1/status | cut -f3) -f "$1")", {pattern}), 0));
    }

    bool reaches(const QString& state) const
    {
        return eventually([&] { return status().value("state") == state; });
    }
};

TEST_F(Owners, DeleteEndsWhatAKilledScriptLeft)
{
    signalScript("KILL");
    ASSERT_TRUE(reaches("interrupted"));
    ASSERT_TRUE(exited(cli({"delete", session(), "--keep-files", "--yes"}), 0));
    EXPECT_EQ(buildProcesses(), QStringList());
}

TEST_F(Owners, StopEndsABuildWhoseDirectoryIsGone)
{
    ASSERT_TRUE(exited(shell("mv work gone; rm -rf gone"), 0));
    ASSERT_TRUE(exited(cli({"stop", session()}), 0));
    EXPECT_EQ(buildProcesses(), QStringList());
}

TEST_F(Owners, AStopThatTheScriptCannotAnswerIsStillAStop)
{
    // As on a starved machine, it is killed before it gets to run its handler.
    ASSERT_TRUE(exited(shell(R"(script=$(grep ^identity work/run/attempts/1/status | cut -f3); kill -STOP $script
        (until [[ -e work/run/attempts/1/stop ]]; do sleep 0.1; done; kill -KILL $script) >/dev/null 2>&1 &)"),
                       0));
    ASSERT_TRUE(exited(cli({"stop", session()}), 0));
    EXPECT_EQ(status().value("state").toString(), "stopped");
    EXPECT_EQ(status().value("findings").toArray().size(), 0);
    EXPECT_EQ(cli({"attempts", session(), "--json"}).json()["attempts"][0]["state"].toString(), "stopped");
    EXPECT_EQ(buildProcesses(), QStringList());
}

TEST_F(Owners, APausedBuildRecoversWhenItsSchedulerIsKilled)
{
    ASSERT_TRUE(exited(cli({"pause", session()}), 0));
    ASSERT_TRUE(eventually([this] {
        return run({"pgrep", "-r", "T", "-f", "cc1plus.*" + path("hold.h")}).status == 0;
    }));
    killMatching("kiln_governor.py");
    ASSERT_TRUE(eventually([this] { return contentsOf(work("run/attempts/1/log")).contains("is started again"); }));
    release();
    ASSERT_TRUE(exited(cli({"continue", session()}), 0));
    EXPECT_TRUE(exited(cli({"attach", session()}), 0));
}

TEST_F(Owners, AKillIsNotBlamedOnMemoryWithoutEvidence)
{
    killMatching("^[^ ]*ninja ");
    ASSERT_TRUE(reaches("failed"));
    if (!contentsOf(work("run/attempts/1/status")).contains("killed-for-memory\t0\n"))
        GTEST_SKIP() << "This machine has just killed for memory, or does not count such kills.";
    EXPECT_EQ(status().value("findings")[0]["kind"].toString(), "build-killed");
}

} // namespace kiln::test
