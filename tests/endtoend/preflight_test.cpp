#include "core/base/bundle.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "tests/support/miniature.h"

#include <QDir>
#include <QJsonArray>

namespace kiln::test {

class Preflight : public Miniature {
protected:
    /// Runs the script's gate alone on a configure log.
    Ran gate(const QString& log, const QString& settings) const
    {
        return shell(joinScripts({"script/attempt.sh", "script/gate.sh", "script/gate-cuda.sh"}) + settings +
                         "\npass_gate \"$1\"",
                     {log});
    }
};

TEST_F(Preflight, TheGateStopsBeforeAnythingIsCompiledAndAgainOnResume)
{
    ASSERT_TRUE(exited(newQuickSession({"--set", "USE_MPI=1"}), 0));
    for (int attempt = 0; attempt < 2; ++attempt) {
        const Ran stopped = build();
        EXPECT_TRUE(exited(stopped, 1));
        EXPECT_THAT(stopped.out, Has("USE_MPI was asked for, but came out off"));
        EXPECT_EQ(stepState("compile"), "pending");
    }
    ASSERT_TRUE(exited(cli({"fix", session(), "build-without"}), 0));
    EXPECT_TRUE(exited(build(), 0));
}

TEST_F(Preflight, TheGateReadsTheLastSummaryAndNoticesOtherCopies)
{
    for (const QString& name : QStringList{"a/bin/nvcc", "b/bin/nvcc", "a/include/nccl.h", "b/include/nccl.h"})
        write(name, "");
    const QString log = write(
        "log",
        "-- ******** Summary ********\n--   USE_MKL : ON\n"
        "-- Found NCCL (include: a/include, library: a/lib/libnccl.so)\n"
        "-- ******** Summary ********\n--   USE_CUDA: True\r\n--     CUDA root directory : a\n--   USE_MKL    : \n");
    EXPECT_TRUE(
        exited(gate(log, "gate_expects=(USE_CUDA=1 USE_MKL=0 USE_MPI=1); build_env=(CUDA_HOME=./a NCCL_ROOT=a)"), 0));
    EXPECT_THAT(gate(log, "gate_expects=(USE_MKL=1)").out, Has("USE_MKL was asked for"));
    EXPECT_THAT(gate(log, "gate_expects=(USE_CUDA=0)").out, Has("USE_CUDA was turned off"));
    EXPECT_THAT(gate(log, "build_env=(CUDA_HOME=b)").out, Has("The toolkit in a was picked up"));
    EXPECT_THAT(gate(log, "build_env=(NCCL_ROOT=b)").out, Has("a/include/nccl.h was picked up"));
}

TEST_F(Preflight, TheRealNvccJudgesATrialFile)
{
    const QStringList cuda = withCuda();
    if (cuda.isEmpty())
        GTEST_SKIP() << "There is no nvcc.";
    ASSERT_TRUE(exited(
        newQuickSession(cuda + QStringList{"--assume", "cuda=", "--set", "TORCH_NVCC_FLAGS=--no-such-option"}), 0));
    const Ran checked = cli({"check", session()});
    EXPECT_TRUE(exited(checked, 1));
    EXPECT_THAT(checked.out, testing::AllOf(Has("[cuda-trial-failed]"), Has("no-such-option")));
}

TEST_F(Preflight, MountsAndNamedPathsAreLookedAtOnTheTarget)
{
    write("root/proc/mounts", "x " + shell("stat -c %m .").out.trimmed().toUtf8() + " nfs4 rw,noexec 0 0\n");
    ASSERT_TRUE(exited(
        newSession({"--via", "env TORCHKILN_PROBE_ROOT=" + shellWord(path("root")), "--python", "/no/python"}), 0));
    EXPECT_THAT(cli({"check", session()}).out,
                testing::AllOf(Has("Blocker [work-folder-noexec]"), Has("Blocker [python-missing]")));
}

TEST_F(Preflight, AnEnvironmentWithoutPipIsBlocked)
{
    ASSERT_TRUE(exited(shell("python3 -m venv --without-pip bare"), 0));
    ASSERT_TRUE(exited(newSession({"--env", "existing", "--python", path("bare/bin/python")}), 0));
    EXPECT_THAT(cli({"check", session()}).out, testing::AllOf(Has("Blocker [pip-missing]"), Has("-m ensurepip")));
}

TEST_F(Preflight, APrefixThatEndsBackgroundProcessesIsBlocked)
{
    const QString prefix = "unshare --pid --fork --mount-proc";
    if (shell(prefix + " true").status != 0)
        GTEST_SKIP() << "No PID namespace can be made here.";
    ASSERT_TRUE(exited(newQuickSession({"--via", prefix}), 0));
    EXPECT_THAT(cli({"check", session()}).out, Has("Blocker [build-would-not-survive]"));
}

TEST_F(Preflight, TheSitesProfileIsReadForModules)
{
    write("root/etc/profile", "PATH=/site/bin:/usr/bin\nmodule() { export LOADED=$*; }\n");
    const Ran ran = shell("TORCHKILN_PROBE_ROOT=root PATH=/mine:/usr/bin\n" + resourceText("script/modules.sh") +
                          R"(load_modules cuda/12.6; echo "$LOADED $PATH")");
    EXPECT_THAT(ran.out, testing::AllOf(Has("cuda/12.6"), Has("/mine:/usr/bin:/site/bin")));
}

TEST_F(Preflight, ATagBeyondTheCatalogueIsJudgedFromItsOwnTree)
{
    ASSERT_TRUE(
        exited(shell(R"(cd hosted/pytorch.git; echo 9.1.0a0 >version.txt; sed -i 's/>=3.10/>=3.99/' pyproject.toml
        sed -i 's/VERSION 3.18/VERSION 4.1/' CMakeLists.txt
        git -c user.name=t -c user.email=t@example.org commit -qam next; git tag v9.1.0)"),
               0));
    ASSERT_TRUE(exited(newSession({"--torch", "9.1.0"}), 0));
    EXPECT_THAT(cli({"check", session()}).out, Has("PyTorch 9.1.0 requires Python 3.99 or later"));
    EXPECT_THAT(cli({"script", session()}).out, Has("'cmake>=4.1'"));
}

TEST_F(Preflight, MicromambaIsFetchedAndMakesTheEnvironmentAndToolchainFromAMirror)
{
    if (!QFile::exists(dependency("conda/complete")))
        GTEST_SKIP() << "There is no micromamba.";
    ASSERT_TRUE(QFile::remove(path("home/.condarc")));
    qputenv("PATH", "/usr/bin:/bin");
    ASSERT_TRUE(exited(newSession({"--env", "conda", "--provide", "python=3.11", "--provide", "ccache",
                                   "--conda-mirror", "file://" + dependency("conda/conda-forge")}),
                       0));
    const Ran ran = cli({"build", session()});
    ASSERT_TRUE(exited(ran, 0));
    EXPECT_THAT(ran.out, Has("Fetching micromamba"));
    EXPECT_TRUE(QFile::exists(work("env/conda-meta/history")));
    EXPECT_TRUE(exited(run({work("toolchain/bin/ccache"), "--version"}), 0));
    EXPECT_EQ(shell("find home -name '*rc' -o -name pkgs -o -name pip.conf").out, "");
    EXPECT_FALSE(cli({"detect"}).out.contains(work()));
}

} // namespace kiln::test
