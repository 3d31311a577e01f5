#include "core/building/fixes.h"
#include "core/building/helpreport.h"
#include "core/diagnosis/logscan.h"
#include "core/diagnosis/redaction.h"
#include "core/diagnosis/remedies.h"
#include "tests/support/logs.h"
#include "tests/support/plans.h"
#include "tests/support/sandbox.h"

namespace kiln::test {

static const QByteArray outOfMemory = "g++-12: fatal error: Killed signal terminated program cc1plus";
static const QByteArray nvlink = "nvlink error   : Undefined reference to '_Z3sumff' in 'a.o'";
static const QByteArray glibcxx =
    "ImportError: /env/lib/libstdc++.so.6: version `GLIBCXX_3.4.32' not found (required by x.so)";

TEST(Remedies, FewerJobsUntilThereIsOne)
{
    const Finding finding = findingsIn(outOfMemory).first();
    const Plan plan = planFor("cores=32 memory=8G gpu=none", {Edit::set("MAX_JOBS", "32")});
    EXPECT_EQ(fixesFor(finding, plan).first().title, "Lower MAX_JOBS from 32 to 4");
    EXPECT_EQ(fixed(plan, fixesFor(finding, plan).first()).value("MAX_JOBS"), "4");
    EXPECT_EQ(idsOf(fixesFor(finding, planFor("cores=1 gpu=8.0 container=1"))), QStringList{"no-flash-attention"});
    EXPECT_EQ(idsOf(fixesFor(finding, planFor("cores=1 gpu=none wsl=1"))), QStringList{"raise-wsl-memory"});
}

TEST(Remedies, ASystemNcclIsOfferedOnlyWhereThereMayBeOne)
{
    const Finding finding = findingsIn(nvlink).first();
    EXPECT_EQ(idsOf(fixesFor(finding, planFor("gpu=8.0 nccl=2.21"))).first(), "use-system-nccl");
    const QList<Fix> without = fixesFor(finding, planFor("gpu=8.0 nccl=none", {{"source", "/my $(src)"}}));
    EXPECT_EQ(idsOf(without), (QStringList{"repair-source", "repair-nccl-scripts", "no-nccl"}));
    EXPECT_EQ(without.at(1).commands.last(), "rm -rf '/my $(src)'/build/nccl");
}

TEST(Remedies, CondasLibstdcxxIsUpdatedFarEnoughAndOnlyOnce)
{
    Machine machine;
    machine.pythons = {{.path = "/env/bin/python", .version = Version(u"3.11"), .condaPrefix = "/env"}};
    const Plan plan = makePlan(machine, Catalog::builtIn(), described({}).recipe);
    const Finding finding = findingsIn(glibcxx).first();
    const Plan after = fixed(plan, fixesFor(finding, plan).first());
    EXPECT_EQ(after.recipe.condaPackages, QStringList{"libstdcxx-ng>=13.2"});
    EXPECT_FALSE(idsOf(fixesFor(finding, after)).contains("update-libstdcxx"));
    EXPECT_FALSE(idsOf(fixesFor(finding, planFor("python=3.11"))).contains("update-libstdcxx"));
    EXPECT_THAT(generalFixes(finding).first().title, Has("conda install"));
}

TEST(Remedies, AnInstalledCompilerThatTheMessageAllowsIsNamed)
{
    Plan plan = planFor("gpu=8.0 cuda=11.8 python=3.10", {{"torch", "2.1.2"}});
    plan.hosts.probed.compilers = {{"gcc", Version(u"13.2"), "/usr/bin/g++", "/usr/bin/gcc", true},
                                   {"gcc", Version(u"12.3"), "/usr/bin/g++-12", "/usr/bin/gcc-12"},
                                   {"gcc", Version(u"11.4"), "/usr/bin/g++-11", "/usr/bin/gcc-11"}};
    const Finding finding =
        findingsIn("a.h:1:2: error: #error -- unsupported GNU version! gcc versions later than 11 are not").first();
    EXPECT_EQ(fixesFor(finding, *plan.after({})).first().title, "Use /usr/bin/g++-11, which is version 11.4");
}

TEST(Remedies, AnArchitectureThatIsTooNewGivesWayToPtx)
{
    Plan plan = planFor("gpu=8.9 cuda=11.7", {Edit::set("TORCH_CUDA_ARCH_LIST", "3.0;7.5;8.9")});
    plan.toolchain.toolkit.architectures = {Version(u"3.5"), Version(u"7.5"), Version(u"8.6")};
    const Finding finding = findingsIn("nvcc fatal   : Unsupported gpu architecture 'compute_89'").first();
    EXPECT_EQ(fixed(plan, fixesFor(finding, plan).first()).value("TORCH_CUDA_ARCH_LIST"), "7.5;8.6+PTX");
}

TEST(Remedies, ALogCannotChooseWhatPipInstalls)
{
    const Plan plan = planFor("python=3.11");
    EXPECT_EQ(fixesFor(findingsIn("ImportError: No module named yaml").first(), plan).first().edits,
              (QList<Edit>{{"pip-package", "pyyaml"}}));
    EXPECT_EQ(idsOf(fixesFor(findingsIn("ImportError: No module named evil").first(), plan)),
              QStringList{"install-requirements"});
}

TEST(History, UndoTakesBackOnlyTheFixAndAFailedOneIsNotOfferedAgain)
{
    Session session = described("cores=8 memory=6G gpu=none", {Edit::set("MAX_JOBS", "8")});
    BuildReport report{.status = {.attempt = 1}, .findings = findingsIn(outOfMemory)};
    const auto offered = [&] {
        return offeredFixes(session, session.plan(Catalog::builtIn()), report, report.findings.first());
    };
    const Fix fewer = offered().first();
    EXPECT_EQ(fewer.title, "Lower MAX_JOBS from 8 to 3");
    ASSERT_TRUE(succeeded(applyFix(session, fewer, report)));
    ASSERT_TRUE(succeeded(undoFix(session, {}, report)));
    EXPECT_TRUE(offered().contains(fewer)) << "It was never tried.";

    ASSERT_TRUE(succeeded(applyFix(session, fewer, report)));
    ASSERT_TRUE(succeeded(session.edit({Edit::set("USE_MPI", "1")}, Catalog::builtIn())));
    report.status.attempt = 2;
    EXPECT_EQ(offered().first().title, "Lower MAX_JOBS from 3 to 1");
    ASSERT_TRUE(succeeded(undoFix(session, fewer.id, report)));
    session = parseSession(serialise(session), {}, Catalog::builtIn()).value();
    EXPECT_EQ(session.recipe.torch().variables, (QMap<QString, QString>{{"MAX_JOBS", "8"}, {"USE_MPI", "1"}}));
    EXPECT_FALSE(offered().contains(fewer));
    EXPECT_EQ(errorId(undoFix(session, {}, report)), "nothing-to-undo");
}

TEST(History, AnyFixCanBeUndone)
{
    Session session = described({}, {{"torch", "2.6.0"},
                                     {"source", "/src"},
                                     {"python", "/a/python"},
                                     {"conda-package", "mkl=2025"},
                                     {"pip-package", "numpy>=2"},
                                     Edit::set("CFLAGS", "-O1"),
                                     Edit::set("BLAS", "")});
    const Recipe before = session.recipe;
    const Fix everything{"all",
                         {},
                         {{"source", {}},
                          {"torch", "2.7.1"},
                          {"python", {}},
                          {"env", "conda"},
                          {"provide", "python=3.12"},
                          {"pip-package", "numpy<2"},
                          {"fresh-build", "1"},
                          {"append", "CFLAGS=-g"},
                          Edit::unset("BLAS")}};
    ASSERT_TRUE(succeeded(applyFix(session, everything, {})));
    ASSERT_TRUE(succeeded(undoFix(session, "all", {})));
    EXPECT_EQ(session.recipe, before);
    ASSERT_TRUE(succeeded(applyFix(session, {"first", {}, {{"append", "LDFLAGS=-s"}}}, {})));
    ASSERT_TRUE(succeeded(applyFix(session, {"second", {}, {{"append", "LDFLAGS=-static"}}}, {})));
    ASSERT_TRUE(succeeded(undoFix(session, "first", {})));
    EXPECT_EQ(session.recipe.torch().variables["LDFLAGS"], "-static");
}

TEST(Redaction, TakesOutSecretsAndNamesAndKeepsWhatHelps)
{
    const QString text = redacted(
        "ada@gpu7.lab.example:~/src$ git clone https://ada:hunter2@git.corp.example/x.git\n"
        "/home/grace/a.cpp and /data/grace/b on gpu7, C:\\Users\\Alan\\c\n"
        "node12:41:41 [0] NCCL INFO Using eth0:10.1.2.3<0> fe80::1:2:3:4\n"
        "HF_TOKEN=abc MY_API_KEY='d e' Authorization: Bearer fgh ghp_0123456789abcdefghij\n"
        "mail lin@corp.example; builder9 of kim in /scratch/pytorch\n"
        "{\"password\": \"hunter2\"} curl -u a:hunter2 X_TOKEN = hunter2 https_proxy=a:hunter2!@b.corp:1\n"
        "Could not resolve host: corp.internal\n"
        "https://github.com/pytorch/pytorch f()@GLIBCXX_3.4.30 cudnn-8.7.0.84 before ‘(’ token: CUDA root directory",
        {{"kim", "root"}, {"builder9"}});
    for (const char* gone : {"ada", "gpu7", "hunter2", "corp", "grace", "Alan", "node12", "10.1.2.3", "fe80", "abc",
                             "d e", "fgh", "ghp_", "lin@", "builder9", "kim"})
        EXPECT_THAT(text, testing::Not(Has(gone)));
    EXPECT_THAT(text, Has("https://github.com/pytorch/pytorch f()@GLIBCXX_3.4.30 cudnn-8.7.0.84 before ‘(’ token: CUDA "
                          "root directory"));
}

using HelpReport = Sandbox;

TEST_F(HelpReport, HoldsAllThatAForumNeedsAsText)
{
    Session session =
        described("cores=8 gpu=8.6 home=/home/ada", {Edit::set("MY_PASSWORD", "hunter2"), {"source", "/data/ada/src"}});
    const BuildReport report =
        LogScan(write("log", "```\n# <img src=x> [a](b)\n" + outOfMemory + "\n````"), LogScanner::Scope::Everything)
            .readAll();
    ASSERT_TRUE(succeeded(
        applyFix(session, fixesFor(report.findings.first(), session.plan(Catalog::builtIn())).first(), report)));
    const QString text = helpReport(report, &session);
    for (const char* part : {"compiler-out-of-memory, line 3", "`````text\n```\n# <img", "\n````\n`````\n", "cores: 8",
                             "MY_PASSWORD=SECRET", "/data/USER/src", "lower-max-jobs\n  --set MAX_JOBS=4"})
        EXPECT_THAT(text, Has(part));
}

} // namespace kiln::test
