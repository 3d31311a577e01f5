#include "core/base/json.h"
#include "core/building/survey.h"
#include "core/plan/identity.h"
#include "core/session/acceptance.h"
#include "tests/support/plans.h"
#include "tests/support/sandbox.h"

namespace kiln::test {

static Session startedSession()
{
    Session session = described({});
    session.probed.facts = {{"gpu", {"A100", "nvidia-smi"}}, {"cudnn", {"none", "headers"}}};
    session.probed.gpus = {{"A100", Version(u"8.0")}};
    session.probed.pythons = {{"/usr/bin/python3", Version(u"3.11.2")}};
    session.probed.compilers = {{"gcc", Version(u"11.4"), "/usr/bin/c++", "/usr/bin/cc", true}};
    session.probed.toolkits = {{"/cuda-12.4", Version(u"12.4")}};
    session.keepToolchain(Catalog::builtIn());
    return session;
}

/// As after `conda activate` on a day when the GPU has been swapped, with a probe that missed the old tools.
static Machine changedMachine()
{
    return {.facts = {{"gpu", {"H100", "nvidia-smi"}}},
            .compilers = {{"gcc", Version(u"12.3"), "/conda/bin/c++", "/conda/bin/cc", true}},
            .pythons = {{"/conda/bin/python", Version(u"3.12.1")}},
            .toolkits = {{"/conda", Version(u"12.6")}},
            .cudnns = {{"/conda/include", Version(u"9.5")}},
            .gpus = {{"H100", Version(u"9.0")}}};
}

TEST(KeptToolchain, OutlastsAChangedMachineUntilTheUserSwitches)
{
    Session session = startedSession();
    const QString recipe = recipeIdOf(session.plan(Catalog::builtIn()));
    session.probed = changedMachine();
    const Plan plan = parseSession(serialise(session), {}, Catalog::builtIn())->plan(Catalog::builtIn());
    EXPECT_EQ(recipeIdOf(plan), recipe);
    EXPECT_EQ(plan.toolchain.compiler.path, "/usr/bin/c++");

    const Check kept = checkOf(plan, "toolchain-kept");
    EXPECT_EQ(kept.severity, Severity::Warning);
    const Plan switched = fixed(plan, kept.fixes.first());
    EXPECT_EQ(switched.pythonEnv.interpreter, "/conda/bin/python");
    EXPECT_EQ(switched.value("TORCH_CUDA_ARCH_LIST"), "9.0");
    EXPECT_EQ(fixed(plan, {.edits = {Edit::set("CUDA_HOME", "/conda")}}).toolchain.toolkit.version.text(), "12.6");
}

TEST(KeptToolchain, DoesNotKeepWhatTheUserNamedAndTookBack)
{
    Session session = startedSession();
    ASSERT_TRUE(succeeded(session.edit({Edit::set("CXX", "/opt/g++")}, Catalog::builtIn())));
    session.keepToolchain(Catalog::builtIn());
    ASSERT_TRUE(succeeded(session.edit({Edit::unset("CXX")}, Catalog::builtIn())));
    EXPECT_EQ(session.plan(Catalog::builtIn()).toolchain.compiler.path, "/usr/bin/c++");
}

TEST(KeptToolchain, IsTakenFromTheSavedMachineForABuildThatStartedElsewhere)
{
    Session session = startedSession();
    session.kept = {};
    Survey{changedMachine(), {.hasRun = true}}.applyTo(session, Catalog::builtIn());
    EXPECT_EQ(session.plan(Catalog::builtIn()).pythonEnv.interpreter, "/usr/bin/python3");
}

TEST(KeptToolchain, IsPartOfWhatTheUserAccepts)
{
    Session session = startedSession();
    const QByteArray accepted = acceptanceDigest(json::write(session).toObject());
    session.kept.machine.pythons.first().path = "/tmp/other";
    EXPECT_NE(acceptanceDigest(json::write(session).toObject()), accepted);
}

TEST(RecipeId, FollowsWhatIsBuiltAndNotHowFast)
{
    const QString plain = recipeIdOf(planFor("gpu=none"));
    for (const Edit& edit : QList<Edit>{Edit::set("MAX_JOBS", "3"), {"cores", "2"}, {"governor", "0"}})
        EXPECT_EQ(recipeIdOf(planFor("gpu=none", {edit})), plain);
    for (const Edit& edit :
         QList<Edit>{Edit::set("USE_MPI", "1"), {"torch", "2.5.1"}, {"ref", "main"}, {"torchvision", "1"}})
        EXPECT_NE(recipeIdOf(planFor("gpu=none", {edit})), plain);
}

TEST(Checks, ALabelOfAnotherReleaseAndACommaInThePathAreCaught)
{
    const auto warningsWith = [](const QString& label) {
        return warningsOf(planFor("gpu=none", {Edit::set("PYTORCH_BUILD_VERSION", label)}));
    };
    EXPECT_EQ(warningsWith("2.1.0+mine"), QStringList{"label-PYTORCH_BUILD_VERSION"});
    EXPECT_EQ(warningsWith("2.6.0+mine"), QStringList());
    EXPECT_EQ(blockersOf(planFor("gpu=none", {{"work-dir", "/home/Smith,J/work"}})), QStringList{"comma-in-path"});
    EXPECT_EQ(blockersOf(planFor("gpu=none home=/home/Smith,J", {{"source", "~/pytorch"}})),
              QStringList{"comma-in-path"});
}

} // namespace kiln::test
