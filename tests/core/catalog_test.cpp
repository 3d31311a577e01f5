#include "core/catalog/catalog.h"
#include "tests/support/sandbox.h"

namespace kiln::test {

static const Catalog& catalog()
{
    return Catalog::builtIn();
}

TEST(Catalogue, HasEveryLineFromTheFirstInOrder)
{
    ASSERT_TRUE(succeeded(Catalog::load()));
    EXPECT_EQ(catalog().releases().last().text(), "1.8.0");
    Version before(u"1.7");
    for (const ReleaseLine& line : catalog().lines) {
        SCOPED_TRACE(line.line.text().toStdString());
        const bool nextMinor = line.line.part(0) == before.part(0) && line.line.part(1) == before.part(1) + 1;
        EXPECT_TRUE(nextMinor || (line.line.part(0) == before.part(0) + 1 && line.line.part(1) == 0));
        EXPECT_TRUE(std::ranges::is_sorted(line.releases));
        EXPECT_EQ(line.releases.last().first(2), line.line);
        EXPECT_FALSE(line.commands.wheel.isEmpty() || line.commands.develop.isEmpty());
        EXPECT_TRUE(line.python.oldest && line.python.newest && line.cmake.oldest);
        before = line.line;
    }
}

TEST(Catalogue, EachLineHasItsOwnCommands)
{
    EXPECT_TRUE(catalog().lineOf(Version(u"2.6.0")).commands.wheel.contains("bdist_wheel"));
    EXPECT_TRUE(catalog().lineOf(Version(u"2.8.0")).commands.configureEnvironment.contains("CMAKE_ONLY=1"));
    for (const char16_t* version : {u"2.14.0", u"2.15.0", u"3.1.0"}) {
        const BuildCommands& commands = catalog().lineOf(Version(version)).commands;
        EXPECT_FALSE((commands.wheel + commands.develop + commands.configure).contains("setup.py"));
    }
}

TEST(Catalogue, FlagsAreUniqueAndNameOnlyEachOther)
{
    for (const Flag& flag : catalog().flags) {
        SCOPED_TRACE(flag.name.toStdString());
        EXPECT_EQ(catalog().flag(flag.name), &flag);
        EXPECT_EQ(flag.type == FlagType::Choice, !flag.choices.isEmpty());
        EXPECT_TRUE(flag.type != FlagType::Switch || flag.upstreamDefault.isEmpty() || parseSwitch(flag.upstreamDefault));
        for (const QString& other : flag.needs + flag.excludes)
            EXPECT_TRUE(catalog().flag(other) && catalog().flag(other)->type == FlagType::Switch);
        for (const QString& other : flag.excludes)
            EXPECT_TRUE(catalog().flag(other)->excludes.contains(flag.name));
    }
}

TEST(Catalogue, GpusAreKnownByTheLongestName)
{
    const QMap<QString, QString> expected{
        {"Tesla K40c", "3.5"},      {"Quadro K4000", "3.0"}, {"Quadro RTX 6000", "7.5"},        {"NVIDIA RTX A6000", "8.6"},
        {"RTX 6000 Ada", "8.9"},    {"rtx4090 D", "8.9"},    {"RTX PRO 6000 Blackwell", "12.0"}, {"A100-SXM4-80GB", "8.0"},
        {"Jetson Orin Nano", "8.7"}, {"sm_120", "12.0"},      {"Radeon RX 7900", ""}};
    for (const auto& [name, capability] : expected.asKeyValueRange())
        EXPECT_EQ(catalog().capabilityOf(name).text(), capability) << name.toStdString();
    for (const GpuFamily& family : catalog().gpus) {
        for (const QString& model : family.models)
            EXPECT_EQ(catalog().capabilityOf(model), family.capability) << model.toStdString();
    }
}

} // namespace kiln::test
