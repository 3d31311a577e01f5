#include "core/checks/officialwheel.h"
#include "core/plan/provision.h"
#include "core/plan/shortfalls.h"
#include "core/script/script.h"
#include "core/solver/compatibility.h"
#include "core/solver/offers.h"
#include "tests/support/plans.h"
#include "tests/support/sandbox.h"

// The worked examples of docs/examples.md, from a machine's facts to its compatibility and script.

namespace kiln::test {

using testing::Contains;
using testing::IsEmpty;
using testing::IsSupersetOf;
using testing::Not;

class Scenario : public Sandbox {
protected:
    /// What the script itself says that the build gets.
    QStringList variablesOf(const Plan& plan) const
    {
        const QString script = write("build.sh", renderScript(plan).toUtf8());
        return run({"bash", script, "--print-env"}).out.split(u'\n');
    }

    static Compatibility compatibilityOf(const Plan& plan, const QString& release)
    {
        return judge(plan, {Version(release)}).first().compatibility;
    }
    static QString commandsOf(const Check& check)
    {
        QStringList commands;
        for (const Fix& fix : check.fixes)
            commands << fix.commands;
        return commands.join(u'\n');
    }
};

TEST_F(Scenario, AJetsonGetsDistributedThroughGloo)
{
    const QString facts = "os=ubuntu-20.04 arch=aarch64 cores=6 memory=8G swap=none l4t=35.4.1 gpu=Xavier cuda=11.4 "
                          "cudnn=8.6 gcc=9.4 cmake=3.16 python=3.8 blas=none";
    const Plan plan = planFor(facts, {{"torch", "2.1.0"}});
    EXPECT_EQ(compatibilityOf(plan, "2.1.0"), Compatibility::Works);
    EXPECT_EQ(compatibilityOf(plan, "2.9.0"), Compatibility::Blocked);
    EXPECT_EQ(recommend(plan).text(), "2.4.1");
    EXPECT_THAT(
        variablesOf(plan),
        IsSupersetOf(QStringList{"TORCH_CUDA_ARCH_LIST=7.2", "USE_DISTRIBUTED=1", "USE_GLOO=1", "USE_NCCL=0",
                                 "USE_QNNPACK=0", "USE_PYTORCH_QNNPACK=0", "BLAS=OpenBLAS", "BUILD_TEST=0",
                                 "MAX_JOBS=1", "PYTORCH_BUILD_VERSION=2.1.0+cu114.sm72", "PYTORCH_BUILD_NUMBER=1"}));
    EXPECT_THAT(renderScript(plan), testing::AllOf(Has("'cmake>=3.18,<4'"), Has("'numpy<2'"), Has("'setuptools<70'")));
    EXPECT_EQ(commandsOf(checkOf(plan, "openblas-missing")), "sudo apt-get install libopenblas-dev");
    EXPECT_THAT(commandsOf(checkOf(plan, "low-memory")), Has("swapon"));
    EXPECT_FALSE(officialWheel(plan));
    const Plan withNccl = *plan.after({Edit::set("USE_NCCL", "1")});
    EXPECT_THAT(warningsOf(withNccl), Contains(QString("nccl-on-jetson")));
    EXPECT_THAT(blockersOf(withNccl), IsEmpty());
}

TEST_F(Scenario, AContainerBuildsForAClusterWithoutCudnn)
{
    const Plan plan = planFor(
        "os=ubuntu-20.04 container=1 memory=8G cores=32 gpu=none driver=none cuda=11.7 cudnn=none gcc=9.4 python=3.11",
        {{"torch", "2.3.0"},
         {"goal", "other-machine"},
         Edit::set("TORCH_CUDA_ARCH_LIST", "A100"),
         Edit::set("BLAS", "MKL")});
    EXPECT_THAT(blockersOf(plan), IsEmpty());
    EXPECT_THAT(variablesOf(plan), IsSupersetOf(QStringList{"USE_CUDA=1", "TORCH_CUDA_ARCH_LIST=8.0", "USE_CUDNN=0",
                                                            "BLAS=MKL", "MAX_JOBS=1"}));
    EXPECT_THAT(renderScript(plan),
                testing::AllOf(Has("mkl-include"), Has("'USE_CUDA=1' 'USE_CUDNN=0'"), Has("'USE_MKL=1'")));
    EXPECT_EQ(commandsOf(checkOf(plan, "low-memory")), "");

    const Plan tooNew = *plan.after({Edit::set("TORCH_CUDA_ARCH_LIST", "8.0 8.9 9.0")});
    const Check refusal = checkOf(tooNew, "unsupported-gpu-architecture");
    EXPECT_EQ(refusal.severity, Severity::Blocker);
    EXPECT_EQ(fixed(tooNew, refusal.fixes.first()).value("TORCH_CUDA_ARCH_LIST"), "8.0");
}

TEST_F(Scenario, AnOldGpuIsBlockedFromEverySecondSeriesRelease)
{
    const Plan plan =
        planFor("os=ubuntu-18.04 arch=x86_64 gcc=7.5 gpu=K40c driver=470.82 cuda=10.2 cudnn=7.6.5 python=3.8",
                {{"torch", "1.10.0"}, {"env", "conda"}});
    EXPECT_EQ(compatibilityOf(plan, "1.10.0"), Compatibility::Works);
    EXPECT_EQ(recommend(plan).text(), "1.13.1");
    for (const ReleaseCompatibility& judged : judge(plan, plan.catalog->releases()))
        EXPECT_EQ(idsOf(judged.reasons, Severity::Blocker).contains("cuda-too-old"), judged.version.part(0) == 2);
    const Plan newer = plan.forRelease(Version(u"2.1.0"));
    EXPECT_EQ(checkOf(newer, "cuda-too-old").message, "PyTorch 2.1.0 requires CUDA 11.0 or later; found 10.2.");
    EXPECT_THAT(commandsOf(checkOf(newer, "cuda-too-old")),
                testing::AllOf(Has("--toolkitpath=/work/cuda-11.4"), Has("cudnn-linux"), Has("nccl_2.15")));
    EXPECT_FALSE(findCombination(plan.forRelease(Version(u"2.9.0"))));

    EXPECT_THAT(variablesOf(plan),
                IsSupersetOf(QStringList{"TORCH_CUDA_ARCH_LIST=3.5", "CMAKE_PREFIX_PATH=/work/env"}));
    EXPECT_THAT(renderScript(plan), testing::AllOf(Has("'setuptools==59.5.0'"), Has("'python=3.8'")));
    EXPECT_THAT(idsOf(runChecks(plan), Severity::Note), Contains(QString("magma-offer")));
    EXPECT_EQ(plan.value("BLAS"), "MKL");
    EXPECT_FALSE(officialWheel(plan));
}

TEST_F(Scenario, WslLinksItsOwnNcclDynamically)
{
    Session session = described(
        "os=ubuntu-22.04 wsl=1 memory=8G gcc=11.4 cmake=3.22 gpu=RTX4090D driver=560.94 python=3.11 numpy=2.1",
        {{"torch", "2.0.1"},
         {"goal", "own-nccl"},
         {"output", "develop"},
         {"source", "/mnt/c/pytorch"},
         Edit::set("USE_GLOO", "0")});
    session.probed.toolkits = {{"/usr/local/cuda", Version(u"11.8")}};
    session.probed.cudnns = {{"/usr/local/cuda/include", Version(u"8.9.7"), "/usr/local/cuda/lib64"}};
    session.probed.nccls = {{"/usr/local/cuda/include", Version(u"2.21.5"), "/usr/local/cuda/lib64"}};
    const Plan plan = session.plan(Catalog::builtIn());
    const Evidence onWindows{.hasBuildFiles = true,
                             .folders = {{"source", {.path = "/mnt/c/pytorch", .fileSystem = "9p"}}}};
    EXPECT_THAT(blockersOf(plan, onWindows), IsEmpty());
    EXPECT_THAT(warningsOf(plan, onWindows), Contains(QString("source-folder-on-windows")));
    EXPECT_THAT(warningsOf(plan, {}), Contains(QString("source-folder-on-windows")));
    EXPECT_THAT(idsOf(runChecks(planFor("wsl=1", {{"source", "/home/ada/pytorch"}})), Severity::Warning),
                testing::Each(testing::Not(Has("source-folder"))));
    EXPECT_THAT(variablesOf(plan), IsSupersetOf(QStringList{
                                       "TORCH_CUDA_ARCH_LIST=8.9", "USE_SYSTEM_NCCL=1",
                                       "NCCL_INCLUDE_DIR=/usr/local/cuda/include", "NCCL_LIB_DIR=/usr/local/cuda/lib64",
                                       "LD_LIBRARY_PATH=/usr/local/cuda/lib64:/work/toolchain/lib"}));
    EXPECT_THAT(idsOf(runChecks(plan), Severity::Note),
                IsSupersetOf(QStringList{"numpy-pinned", "gloo-off", "build-may-not-outlive"}));
    EXPECT_THAT(checkOf(plan, "low-memory").fixes.first().title, Has(".wslconfig"));
    EXPECT_THAT(checkOf(planFor("wsl=1 gpu=8.9 cuda=12.4 driver=516.1"), "driver-too-old").fixes.last().title,
                Has("in Windows, never inside WSL"));
}

TEST_F(Scenario, AChosenNcclMustHaveTheLibraryThatIsAskedFor)
{
    write("nccl/include/nccl.h", "");
    write("nccl/lib/libnccl.so", "");
    const Plan dynamic = planFor("os=ubuntu-22.04 gpu=A100 cuda=12.1 gcc=11.4 python=3.9 cores=64 memory=256G",
                                 {{"torch", "2.1.2"},
                                  {"env", "conda"},
                                  Edit::set("USE_SYSTEM_NCCL", "1"),
                                  Edit::set("NCCL_ROOT", path("nccl")),
                                  Edit::set("MAX_JOBS", "32"),
                                  {"pip-index", "https://mirror.example.org/simple"},
                                  {"conda-mirror", "https://mirror.example.org/conda-forge"},
                                  {"work-dir", path("work")}});
    const auto blockers = [](const Plan& plan) {
        return blockersOf(plan, *gatherEvidence(**openTarget({}), plan, false));
    };
    EXPECT_THAT(blockers(dynamic), Not(Contains(QString("nccl-not-found"))));
    EXPECT_THAT(blockers(*dynamic.after({Edit::set("USE_STATIC_NCCL", "1")})), Contains(QString("nccl-not-found")));
    EXPECT_THAT(blockers(*dynamic.after({Edit::set("NCCL_ROOT", path("elsewhere"))})),
                Contains(QString("nccl-not-found")));
    EXPECT_THAT(variablesOf(dynamic), testing::AllOf(Contains(QString("MAX_JOBS=32")),
                                                     Contains(Has("LD_LIBRARY_PATH=" + path("nccl/lib").toUtf8()))));
    EXPECT_THAT(renderScript(dynamic), testing::AllOf(Has("pip_index=https://mirror.example.org/simple"),
                                                      Not(Has("trusted-host")), Not(Has("config set"))));
}

TEST_F(Scenario, ANewGpuWithoutRootGetsItsToolchainFromCondaForge)
{
    const Plan plan = planFor("os=ubuntu-22.04 arch=x86_64 glibc=2.35 gpu=RTX5090 driver=580.82 cuda=none cudnn=none "
                              "conda=none gcc=none python=none",
                              {{"torch", "2.9.1"}, {"work-dir", "/home/me/kiln"}});
    EXPECT_EQ(runChecks(plan).first().id, "official-wheel");
    EXPECT_THAT(commandsOf(runChecks(plan).first()), testing::AllOf(Has("pip install torch==2.9.1"), Has("/cu130")));
    for (const QString& release : QStringList{"2.5.1", "2.6.0"})
        EXPECT_THAT(runChecks(plan.forRelease(Version(release))),
                    Contains(testing::Field(&Check::message, Has("does not support compute capability 12.0"))));
    EXPECT_EQ(blockersOf(plan), (QStringList{"cuda-not-found", "compiler-missing", "python-missing"}));

    const Plan provided = fixed(plan, *findCombination(plan));
    EXPECT_EQ(compatibilityOf(provided, "2.9.1"), Compatibility::Works);
    EXPECT_THAT(renderScript(provided),
                testing::AllOf(Has("'cuda-version=13.0'"), Has("'cudnn=9'"), Has("'gxx=13'"), Has("'python=3.12'")));

    const Evidence nfsHome{.folders = {{"work", {"/home/me", 1'000'000'000, true, true, false, "nfs4"}},
                                       {"source", {"/home/me", 1'000'000'000, true}}},
                           .spareFolders = {{"/scratch", 900'000'000'000}}};
    const Plan moved = fixed(provided, checkOf(provided, "disk-full", nfsHome).fixes.first());
    EXPECT_THAT(variablesOf(moved), IsSupersetOf(QStringList{"CUDA_HOME=/scratch/torchkiln/kiln/toolchain",
                                                             "CXX=/scratch/torchkiln/kiln/toolchain/bin/g++",
                                                             "TMPDIR=/scratch/torchkiln/kiln/tmp",
                                                             "CCACHE_DIR=/scratch/torchkiln/kiln/ccache"}));
}

TEST_F(Scenario, TheNewestReleaseGetsAnOlderToolkitForAGpuThatItsWheelsDropped)
{
    for (const QString& gpu : QStringList{"GTX1080Ti", "V100"}) {
        SCOPED_TRACE(gpu.toStdString());
        const Plan plan = planFor(
            "os=ubuntu-24.04 arch=x86_64 glibc=2.39 gcc=13.3 python=3.12 driver=580.82 cuda=13.0 cudnn=9.19 gpu=" + gpu,
            {{"torch", "2.16.0"}});
        EXPECT_FALSE(officialWheel(plan));
        const Plan working = fixed(plan, findCombination(plan).value_or(Fix()));
        EXPECT_EQ(compatibilityOf(working, "2.16.0"), Compatibility::Works);
        EXPECT_THAT(toolchainPackages(working),
                    IsSupersetOf(QStringList{"cuda-version=12.6", "cudnn=9.10", "nccl=2.29.3"}));
        EXPECT_THAT(variablesOf(working), IsSupersetOf(QStringList{"USE_FLASH_ATTENTION=0", "USE_SYSTEM_NCCL=1"}));
        EXPECT_THAT(prettyOutcome(working),
                    Has(gpu == u"V100" ? "torch.compile should work" : "no torch.compile on the GPU"));
    }
}

} // namespace kiln::test
