#include "tests/support/sandbox.h"

#include <QFile>
#include <QJsonArray>

namespace kiln::test {

using CommandLine = Sandbox;

TEST_F(CommandLine, WrongUseGetsOneLineAndStatusTwo)
{
    write("damaged.kiln", "{\"format\": 1,");
    const QList<QStringList> uses{{},
                                  {"frobnicate"},
                                  {"build"},
                                  {"detect", "--fast"},
                                  {"detect", "--via", "no-such-program"},
                                  {"new", "a.kiln", "--described", "--torch", "banana"},
                                  {"new", "a.kiln", "--described", "--assume", "memory=lots"},
                                  {"new", "a.kiln", "--described", "--via", "env"},
                                  {"new", "nowhere/a.kiln", "--described"},
                                  {"new", "damaged.kiln", "--described", "--yes"},
                                  {"check", "missing.kiln"},
                                  {"build", "damaged.kiln"},
                                  {"diagnose", "home"}};
    for (const QStringList& use : uses) {
        const Ran ran = cli(use);
        EXPECT_TRUE(exited(ran, 2));
        EXPECT_EQ(ran.all().count(u'\n'), 1) << ran.all().toStdString();
    }
    EXPECT_FALSE(QFile::exists(path("a.kiln")));
    EXPECT_EQ(contentsOf(path("damaged.kiln")), "{\"format\": 1,");
}

TEST_F(CommandLine, DetectPrintsFactsWithTheirSources)
{
    const QJsonObject machine = cli({"detect", "--via", "env", "--assume", "memory=3G", "--json"}).json();
    EXPECT_EQ(machine["facts"]["memory"]["value"].toString(), "3G");
    EXPECT_EQ(machine["facts"]["git"]["source"].toString(), "/usr/bin/git");
    EXPECT_FALSE(machine["pythons"].toArray().isEmpty());
}

TEST_F(CommandLine, ADescribedMachineGetsAScriptButNoBuild)
{
    ASSERT_TRUE(exited(
        cli({"new", "a.kiln", "--described", "--torch", "2.6.0", "--assume", "gpu=A100", "--set", "CFLAGS=-O1 -g"}),
        0));
    const Ran printed = run({"bash", "-s", "--", "--print-env"}, cli({"script", "a.kiln"}).out.toUtf8());
    EXPECT_THAT(printed.out, Has("TORCH_CUDA_ARCH_LIST=8.0\n"));
    EXPECT_THAT(printed.out, Has("CFLAGS=-O1 -g\n"));
    EXPECT_THAT(cli({"build", "a.kiln"}).errors, Has("Export the script"));
    EXPECT_EQ(cli({"list", "--json"}).json().value("sessions")[0]["state"].toString(), "not-started");
}

TEST_F(CommandLine, NewDoesNotReplaceASessionUnasked)
{
    ASSERT_TRUE(exited(cli({"new", "a.kiln", "--described", "--torch", "2.1.0"}), 0));
    EXPECT_TRUE(exited(cli({"new", "a.kiln", "--described", "--torch", "2.2.0"}), 2));
    EXPECT_THAT(cli({"script", "a.kiln"}).out, Has("torch_version=2.1.0"));
    EXPECT_TRUE(exited(cli({"new", "a.kiln", "--described", "--torch", "2.2.0", "--yes"}), 0));
    EXPECT_THAT(cli({"script", "a.kiln"}).out, Has("torch_version=2.2.0"));
}

TEST_F(CommandLine, AStrangersSessionRunsNothingUntilItIsTrusted)
{
    const QString spy = writeProgram("spy", "touch \"$HOME/ran\"; exec \"$@\"");
    ASSERT_TRUE(
        exited(run({"env", "XDG_DATA_HOME=" + path("stranger"), cliProgram(), "new", "a.kiln", "--via", spy}), 0));
    ASSERT_TRUE(QFile::remove(path("home/ran")));
    for (const QString& command : QStringList{"check", "versions", "script", "fix", "set"})
        EXPECT_NE(cli({command, "a.kiln"}).status, 2);
    for (const QString& command :
         QStringList{"build --yes", "attach", "status", "stop", "verify", "versions --refresh"})
        EXPECT_THAT(cli(command.split(u' ') << "a.kiln").errors, Has("torchkiln-cli trust"));
    EXPECT_FALSE(QFile::exists(path("home/ran")));

    EXPECT_THAT(cli({"trust", "a.kiln"}).out, Has(spy.toUtf8()));
    EXPECT_TRUE(exited(cli({"status", "a.kiln"}), 0));
    EXPECT_TRUE(QFile::exists(path("home/ran")));
}

TEST_F(CommandLine, ABlockerStopsTheBuildUntilItIsOverridden)
{
    ASSERT_TRUE(exited(cli({"new", "a.kiln", "--torch", "2.6.0", "--source", "missing", "--goal", "cpu-only"}), 0));
    const Ran checked = cli({"check", "a.kiln", "--json"});
    EXPECT_TRUE(exited(checked, 1));
    EXPECT_EQ(checked.json().value("checks")[0]["id"].toString(), "source-missing");
    EXPECT_THAT(cli({"build", "a.kiln"}).errors, Has("Not started"));
    EXPECT_THAT(cli({"build", "a.kiln", "--despite", "source-missing"}).out, Has("Step source failed"));
    EXPECT_TRUE(exited(cli({"check", "a.kiln"}), 0));
}

TEST_F(CommandLine, DiagnoseListsGeneralFixesAndKeepsTheTerminalSafe)
{
    const QByteArray log = "[1/2] a\n\x1b]0;owned\ac++: fatal error: Killed signal terminated program cc1plus\n";
    const Ran ran = cli({"diagnose", "-", "--json"}, log);
    EXPECT_TRUE(exited(ran, 1));
    const QJsonValue finding = ran.json().value("findings")[0];
    EXPECT_EQ(finding["kind"].toString(), "compiler-out-of-memory");
    EXPECT_EQ(finding["line"].toInt(), 2);
    EXPECT_THAT(finding["fixes"][0]["title"].toString(), Has("MAX_JOBS"));
    EXPECT_FALSE(cli({"diagnose", write("log", log)}).out.contains(u'\x1b'));
    EXPECT_TRUE(exited(cli({"diagnose", "-"}, "-- Performing Test X - Failed\n"), 0));
}

} // namespace kiln::test
