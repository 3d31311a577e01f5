#include "core/target/target.h"
#include "core/target/words.h"
#include "tests/support/sandbox.h"

namespace kiln::test {

class Targets : public Sandbox {
protected:
    static Result<Output> via(const QString& prefix, const Command& command)
    {
        return openTarget({TargetKind::Prefix, prefix}).and_then([&](const TargetPtr& target) {
            return target->run(command);
        });
    }
};

TEST(Words, AreSplitAsAShellWouldWithoutRunningAnything)
{
    EXPECT_EQ(splitWords(R"(chroot '/a b' "c \"d\"" e\ f $(x) '' ~/r)", "/home/me"),
              (QStringList{"chroot", "/a b", "c \"d\"", "e f", "$(x)", "", "/home/me/r"}));
    EXPECT_FALSE(splitWords("docker 'exec", {}));
}

TEST_F(Targets, ArgumentsAndBinaryInputArriveUnchanged)
{
    const QByteArray input("a\0b\xff\n}\nexit\n", 12);
    const auto output = via("env", {"printf '%s|' \"$@\"; cat; exit 7", {"a b", "$(id)", "'中'"}, input});
    ASSERT_TRUE(succeeded(output));
    EXPECT_EQ(output->out, "a b|$(id)|'中'|" + input);
    EXPECT_EQ(output->exitCode, 7);
}

TEST_F(Targets, APrefixMayPrintABannerAndParseItsWordsAgain)
{
    const auto output = via(writeProgram("hop", "echo Welcome; exec sh -c \"$*\""), {"echo \"$1\"", {"a;  b"}});
    ASSERT_TRUE(succeeded(output));
    EXPECT_EQ(output->out, "a;  b\n");
}

TEST_F(Targets, APrefixThatFailsIsAnErrorWithItsOwnWords)
{
    EXPECT_THAT(via("chroot " + path("nowhere"), {"true"}).error().cause, Has("nowhere"));
    EXPECT_THAT(via("no-such-program", {"true"}).error().cause, Has("could not be started"));
    EXPECT_THAT(via(writeProgram("deaf", "exec \"$@\" </dev/null"), {"true"}).error().nextStep, Has("needs -i"));
    EXPECT_EQ(errorId(via(" ", {"true"})), "bad-prefix");
}

TEST_F(Targets, ACommandThatHangsIsKilledAndItsOutputKept)
{
    const auto output = via("env", {"echo early; sleep 600", {}, {}, std::chrono::seconds(3)});
    ASSERT_TRUE(succeeded(output));
    EXPECT_EQ(output->out, "early\n");
    EXPECT_LT(output->exitCode, 0);
}

TEST_F(Targets, ACancelledCommandIsNoFailureOfTheTarget)
{
    const std::stop_source source;
    source.request_stop();
    EXPECT_EQ(errorId((*openTarget({}))->run({"sleep 600"}, source.get_token())), "cancelled");
}

} // namespace kiln::test
