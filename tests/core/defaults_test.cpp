#include "core/building/survey.h"
#include "core/plan/downloads.h"
#include "core/plan/provision.h"
#include "core/plan/shortfalls.h"
#include "core/script/script.h"
#include "tests/support/plans.h"
#include "tests/support/sandbox.h"

namespace kiln::test {

using testing::IsEmpty;

static const QString bareWorkstation =
    "arch=x86_64 gpu=H100 driver=580.82 cuda=12.6 cudnn=none gcc=11.4 python=3.11 blas=none ccache=none";

static QStringList downloadsOf(const Plan& plan)
{
    QStringList names;
    for (const Download& download : plan.provisions.downloads)
        names << download.name;
    return names;
}

TEST(Defaults, BringWhatTheOfficialWheelHas)
{
    const Plan plan = planFor(bareWorkstation);
    EXPECT_EQ(downloadsOf(plan), (QStringList{"mkl", "cudnn", "magma", "triton"}));
    EXPECT_THAT(optionalTools(plan).value(0), Has("ccache"));
    EXPECT_THAT(shortfalls(plan), IsEmpty());
    EXPECT_THAT(blockersOf(plan), IsEmpty());
    EXPECT_EQ(downloadsOf(planFor("arch=aarch64 gpu=none blas=none")), QStringList{"openblas"});
    EXPECT_THAT(downloadsOf(planFor("arch=aarch64 gpu=none blas=openblas")), IsEmpty());
}

TEST(Defaults, EachHasASwitchAndReviewSaysWhatThatCosts)
{
    const Plan plan = planFor(bareWorkstation);
    for (const Download& download : plan.provisions.downloads) {
        SCOPED_TRACE(download.name.toStdString());
        const Plan without = fixed(plan, {.edits = {Edit::parse(download.offSwitch.mid(2))}});
        EXPECT_FALSE(downloadsOf(without).contains(download.name));
        EXPECT_EQ(shortfalls(without).size(), 1);
    }
    EXPECT_THAT(optionalTools(fixed(plan, {.edits = {Edit::set("USE_CCACHE", "0")}})), IsEmpty());
    EXPECT_THAT(prettyOutcome(planFor("gpu=none")), Has("CPU only"));
    EXPECT_THAT(prettyOutcome(planFor("gpu=none", {Edit::set("USE_ROCM", "1")})), testing::Not(Has("CPU only")));
}

TEST(Defaults, AFreeWorkaroundIsAddedToTheUsersFlags)
{
    const Plan plan = planFor("gpu=none gcc=12.2", {Edit::set("CXXFLAGS", "-g1")});
    EXPECT_THAT(plan.value("CXXFLAGS"), Has("-g1 -Wno-error=maybe-uninitialized"));
    EXPECT_THAT(blockersOf(plan), IsEmpty());
    EXPECT_EQ(planFor("gpu=none gcc=11.4").value("CXXFLAGS"), "");
    EXPECT_EQ(blockersOf(planFor("gpu=none gcc=12.2", {Edit::set("CXXFLAGS", "")})),
              QStringList{"gcc-warning-as-error"});
}

TEST(Defaults, AnOlderSessionKeepsItsOwnOnceItHasRun)
{
    for (const bool hasRun : {true, false}) {
        Session session = described(bareWorkstation, {{"defaults", "auto"}});
        Survey{session.probed, {.hasRun = hasRun}}.applyTo(session, Catalog::builtIn());
        const Plan plan = session.plan(Catalog::builtIn());
        EXPECT_EQ(plan.provisions.downloads.isEmpty(), hasRun);
        EXPECT_EQ(plan.value("PYTORCH_BUILD_VERSION") == u"2.6.0", hasRun);
    }
}

TEST(Defaults, ALibraryOfAnotherCudaOrAnotherEnvironmentIsNotUsed)
{
    Session session = described("gpu=8.6 cuda=12.6");
    session.probed.cudnns = {{.path = "/usr/include", .version = Version(u"9.19"), .cuda = Version(u"13.1")},
                             {.path = "/envs/tf/include", .version = Version(u"9.1"), .environment = "/envs/tf"}};
    const Plan plan = session.plan(Catalog::builtIn());
    EXPECT_EQ(plan.value("CUDNN_INCLUDE_DIR"), "/work/toolchain/include");
    EXPECT_EQ(blockersOf(fixed(plan, {.edits = {Edit::set("CUDNN_INCLUDE_DIR", "/usr/include")}})),
              QStringList{"cudnn-other-cuda"});
}

TEST(Defaults, FollowTheToolkitThatIsThere)
{
    Session session = described("gpu=8.6", {{"torch", "2.8.0"}});
    session.probed.toolkits = {
        {.path = "/env", .version = Version(u"12.6"), .targetFolder = "/env/targets/x86_64-linux", .hasCufile = false}};
    const Plan plan = session.plan(Catalog::builtIn());
    EXPECT_EQ(plan.value("CUDA_INC_PATH"), "/env/targets/x86_64-linux");
    EXPECT_EQ(plan.value("CUDA_INC"), "/env/targets/x86_64-linux/include");
    EXPECT_EQ(plan.value("USE_CUFILE"), "0");
    EXPECT_EQ(plan.value("CUDA_VERSION"), "12.6");
}

TEST(Defaults, ADownloadedGccComesWithWhatItCannotFindOnTheSystem)
{
    Session session = described("arch=aarch64 gpu=9.0 cuda=12.6 blas=openblas", {{"provide", "gcc=12"}});
    session.probed.cudnns = {{"/usr/include", Version(u"9.5")}};
    const QString packages = toolchainPackages(session.plan(Catalog::builtIn())).join(u' ');
    EXPECT_THAT(packages, testing::AllOf(Has("binutils"), Has("cudnn"), Has("openblas")));
}

TEST(Defaults, MagmaIsOneThatExistsForTheToolkit)
{
    const QMap<QString, QString> expected{{"12.4", "magma=2.7"}, {"12.8", "magma=2.9"}, {"13.0", "libmagma-devel=2.9"}};
    for (const auto& [cuda, package] : expected.asKeyValueRange())
        EXPECT_THAT(toolchainPackages(planFor("gpu=8.6 cuda=" + cuda, {{"torch", "2.9.1"}})),
                    testing::Contains(package));
}

TEST(Defaults, AvoidPackagesThatCannotWork)
{
    EXPECT_THAT(renderScript(planFor("l4t=32.7.1 python=3.6.9", {{"torch", "1.10.0"}})), Has("!=1.19.5"));
    const Plan plan = planFor("gpu=8.6 cuda=12.4 python=3.13", {{"torch", "2.5.1"}});
    EXPECT_FALSE(plan.provisions.withTriton);
    EXPECT_THAT(prettyOutcome(plan), Has("no wheel for Python 3.13"));
}

} // namespace kiln::test
