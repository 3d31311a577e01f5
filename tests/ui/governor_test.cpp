#include "core/base/text.h"
#include "core/run/status.h"
#include "tests/ui/driver.h"

namespace kiln::test {

using Governing = Driver;

TEST_F(Governing, TheBuildPageNamesWhatCompilesAndSteersIt)
{
    ASSERT_TRUE(exited(newQuickSession(holding()), 0));
    ASSERT_TRUE(exited(build({"--detach"}), 0));
    ASSERT_TRUE(compilerIsHeld());
    open(session());
    const auto limits = [this] { return contentsOf(work("run/attempts/1/wishes")); };
    ASSERT_TRUE(eventually([] { return hasMatch(R"(threads.cpp \(([3-9]|\d\d+) s)", textOf("compiling")); }));
    type("memory", "1G");
    EXPECT_TRUE(eventually([&] { return limits().contains("memory=1073741824"); }));
    EXPECT_TRUE(eventually([] { return widget("loadPlot")->accessibleDescription().contains("of 1G, jobs 1"); }));
    inspect(wizard(), "governor");
    click("pause");
    EXPECT_TRUE(eventually([] { return textOf("timeLeft").contains("Paused"); }));
    click("pause");
    EXPECT_TRUE(eventually([&] { return limits().endsWith("paused=0\n"); }));
    ASSERT_TRUE(eventually([this] {
        return run({"pgrep", "-r", "S", "-f", "cc1plus.*" + path("hold.h")}).status == 0;
    }));
    release();
    ASSERT_TRUE(reaches(RunState::Succeeded));
    clickStep(Wizard::ResultId);
    EXPECT_THAT(textOf("timeSpent"), Has("The compilers ran for"));
    inspect(wizard(), "spent");
    clickStep(Wizard::OptionsId);
    inspect(wizard(), "budget");
    click("governor");
    EXPECT_TRUE(eventually([this] { return cli({"script", session()}).out.contains("governed=0"); }));
}

} // namespace kiln::test
