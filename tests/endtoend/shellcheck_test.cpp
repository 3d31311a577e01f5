#include "core/script/plain.h"
#include "core/script/script.h"
#include "tests/support/plans.h"
#include "tests/support/sandbox.h"

namespace kiln::test {

class Shellcheck : public Sandbox {
protected:
    void expectClean(const Plan& plan) const
    {
        EXPECT_TRUE(exited(run({"shellcheck", write("full.sh", renderScript(plan).toUtf8())}), 0));
        EXPECT_TRUE(exited(run({"shellcheck", "--severity=warning", "--exclude=SC1112,SC2088",
                                write("plain.sh", renderPlainScript(plan).toUtf8())}),
                           0));
    }
};

TEST_F(Shellcheck, PassesAnOldReleaseWithEveryPart)
{
    expectClean(planFor("gpu=8.6 cuda=11.1 cores=4", {{"torch", "1.8.0"},
                                                      {"torchvision", "1"},
                                                      {"nccl", "v2.8.4-1"},
                                                      {"slurm", "1"},
                                                      {"env", "conda"},
                                                      {"archive", "1"},
                                                      {"provide", "gcc"}}));
}

TEST_F(Shellcheck, PassesANewReleaseWithFewPartsAndOddValues)
{
    expectClean(planFor("gpu=none", {{"torch", "2.14.1"},
                                     {"governor", "0"},
                                     Edit::set("A", "it's \"$(quoted)\" `too`"),
                                     Edit::set("B", "编译 “引号” ‘单’"),
                                     Edit::set("C", "back\\"),
                                     Edit::set("D", "~/x"),
                                     Edit::set("E", "-n")}));
}

} // namespace kiln::test
