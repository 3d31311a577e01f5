#include "core/base/text.h"
#include "tests/support/miniature.h"

#include <QJsonArray>
#include <QStandardPaths>

namespace kiln::test {

/// A real Debian 11 root, behind a stand-in for the engine.
class OldSystem : public Miniature {
protected:
    void SetUp() override
    {
        Miniature::SetUp();
        if (!QFile::exists(dependency("old-system/root/usr/bin/ninja")) ||
            run({"unshare", "--mount", "true"}).status != 0)
            GTEST_SKIP() << "Debian 11 is fetched and entered only as root.";
        writeProgram("bin/docker", "exec bash " + fixture("chroot-engine").toUtf8() + " \"$@\"");
        qputenv("PATH", path("bin").toUtf8() + ':' + qgetenv("PATH"));
        qputenv("ENGINE_ROOT", dependency("old-system/root").toUtf8());
        qputenv("ENGINE_STATE", path("engine").toUtf8());
        qputenv("ENGINE_SHARES", QString(path("hosted") + u' ' + dependency("old-system/wheels")).toUtf8());
        qputenv("PIP_FIND_LINKS", dependency("old-system/wheels").toUtf8());
    }

    QString startContainer() const
    {
        EXPECT_TRUE(exited(newSession({"--image", "debian:11", "--yes"}), 0));
        return contentsOf(path("engine/running")).trimmed();
    }
};

TEST_F(OldSystem, AContainerIsMadeAfterAYesAndBuilds)
{
    const Ran unasked = newSession({"--image", "debian:11"});
    EXPECT_TRUE(exited(unasked, 2));
    EXPECT_THAT(unasked.out, Has("docker run --detach"));
    EXPECT_FALSE(QFile::exists(path("engine/run")));

    const QString name = startContainer();
    EXPECT_THAT(cli({"targets"}).out, Has("--container " + name.toUtf8()));
    const QJsonValue facts = cli({"detect", "--container", name, "--json"}).json().value("facts");
    EXPECT_EQ(facts["glibc"]["value"].toString(), "2.31");
    EXPECT_EQ(facts["container"]["value"].toString(), "1");
    EXPECT_TRUE(exited(build(), 0));
    EXPECT_THAT(status().value("wheel").toString(), Has("cp39"));

    // As after a reboot.
    QFile::remove(path("engine/running"));
    EXPECT_EQ(status().value("state").toString(), "succeeded");
    EXPECT_TRUE(
        cli({"script", session(), "--dockerfile"})
            .out.contains("/build.sh\n" + cli({"script", session()}).out + "END_OF_SCRIPT\nRUN bash /build.sh"));
}

TEST_F(OldSystem, AWheelThatWouldNotLoadThereIsFlaggedBeforehand)
{
    const QString there = "docker exec --interactive " + startContainer();
    ASSERT_TRUE(exited(newQuickSession({"--yes", "--destination-via", there}), 0));
    const Ran checked = cli({"check", session()});
    EXPECT_TRUE(exited(checked, 1));
    for (const char* id :
         {"Blocker [destination-glibc]", "Blocker [destination-libstdcxx]", "Blocker [destination-python]"})
        EXPECT_THAT(checked.out, Has(id));
    // It is so: what this machine's compiler makes does not load there.
    ASSERT_TRUE(exited(shell("echo 'int main() {}' | g++ -x c++ - -o work/program"), 0));
    EXPECT_THAT(shell(there + " \"$PWD/work/program\"").errors, Has("GLIBC_2.34' not found"));
}

TEST_F(OldSystem, DockersOwnClientAcceptsTheOptions)
{
    const QString client = QStandardPaths::findExecutable("docker", {"/usr/bin", "/usr/local/bin"});
    if (client.isEmpty())
        GTEST_SKIP() << "There is no Docker client.";
    startContainer();
    // It parses them first, and then finds no daemon at a socket that does not exist.
    for (const QString& call : QStringList{"run", "build"}) {
        const QStringList words = contentsOf(path("engine/" + call)).split(u'\n', Qt::SkipEmptyParts);
        const Ran ran = run(QStringList{client, "--host", "unix://" + path("no-daemon")} + words,
                            contentsOf(path("engine/Dockerfile")).toUtf8());
        EXPECT_TRUE(hasMatch("(?i)connect to the docker", ran.errors)) << ran.errors.toStdString();
    }
}

} // namespace kiln::test
