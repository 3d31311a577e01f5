#include "core/base/lists.h"
#include "tests/support/plans.h"
#include "tests/support/sandbox.h"

#include <QRegularExpression>

namespace kiln::test {

static const Catalog& catalog()
{
    return Catalog::builtIn();
}

TEST(Catalogue, HasEveryLineFromTheFirstInOrder)
{
    ASSERT_TRUE(succeeded(Catalog::load(Catalog::builtInFiles())));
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
        EXPECT_TRUE(flag.type != FlagType::Switch || flag.upstreamDefault.isEmpty() ||
                    parseSwitch(flag.upstreamDefault));
        for (const QString& other : flag.needs + flag.excludes)
            EXPECT_TRUE(catalog().flag(other) && catalog().flag(other)->type == FlagType::Switch);
        for (const QString& other : flag.excludes)
            EXPECT_TRUE(catalog().flag(other)->excludes.contains(flag.name));
    }
}

TEST(Catalogue, LimitsAgreeWithOneAnother)
{
    for (const ReleaseLine& line : catalog().lines) {
        SCOPED_TRACE(line.line.text().toStdString());
        EXPECT_LE(line.pythonFloor, line.python.oldest);
        EXPECT_TRUE(line.gccFloor && line.cudnnFloor && catalog().cudaRelease(line.cudaTested));
        for (const Version& cuda : line.cudaWheels) {
            EXPECT_TRUE((VersionRange{line.cudaFloor, line.cudaTested}.contains(cuda)));
            EXPECT_TRUE(catalog().cudaRelease(cuda) && catalog().cudaRelease(cuda)->wheelGpus.oldest);
        }
    }
    EXPECT_TRUE(std::ranges::is_sorted(catalog().cudaReleases, {}, &CudaRelease::driver));
    EXPECT_TRUE(std::ranges::is_sorted(catalog().libstdcxx, {}, &LibstdcxxRelease::glibcxx));
    for (const CudaRelease& cuda : catalog().cudaReleases)
        EXPECT_LE(cuda.driverFloor, cuda.driver);
    for (const Version& cuda : findBy(catalog().providables, &Providable::name, u"cuda")->versions)
        EXPECT_TRUE(catalog().cudaRelease(cuda) && cuda.part(0) >= 12);
}

TEST(Catalogue, AdviceNamesOnlyWhatExists)
{
    const Recipe recipe = described({}).recipe;
    for (const Goal& goal : catalog().goals) {
        for (const GoalSetting& setting : goal.settings)
            EXPECT_TRUE(catalog().flag(setting.name) &&
                        edited(recipe, {Edit::set(setting.name, setting.value)}, catalog()))
                << setting.name.toStdString();
    }
    for (const BadPair& pair : catalog().badPairs) {
        SCOPED_TRACE(pair.id.toStdString());
        EXPECT_EQ(findBy(catalog().badPairs, &BadPair::id, pair.id), &pair);
        for (const QString& name : pair.on + pair.off + pair.unless.keys())
            EXPECT_TRUE(catalog().flag(name));
        for (const auto& [part, range] : pair.with.asKeyValueRange())
            EXPECT_TRUE((QStringList{"gcc", "clang", "python", "cuda", "cudnn", "nccl", "glibc", "l4t", "gpu"}.contains(
                            part)) &&
                        (range.oldest || range.newest));
        for (const WayRound& way : pair.ways)
            EXPECT_TRUE(succeeded(edited(recipe, {Edit::parse(way.edits.value(0))}, catalog())));
    }
    for (const Pitfall& pitfall : catalog().pitfalls)
        EXPECT_TRUE(QRegularExpression(pitfall.linePattern).isValid() &&
                    QRegularExpression(pitfall.recipePattern).isValid())
            << pitfall.id.toStdString();
}

TEST(Catalogue, GpusAreKnownByTheLongestName)
{
    const QMap<QString, QString> expected{{"Tesla K40c", "3.5"},
                                          {"Quadro K4000", "3.0"},
                                          {"Quadro RTX 6000", "7.5"},
                                          {"NVIDIA RTX A6000", "8.6"},
                                          {"RTX 6000 Ada", "8.9"},
                                          {"rtx4090 D", "8.9"},
                                          {"RTX PRO 6000 Blackwell", "12.0"},
                                          {"A100-SXM4-80GB", "8.0"},
                                          {"Jetson Orin Nano", "8.7"},
                                          {"sm_120", "12.0"},
                                          {"GeForce GT 730", "3.5"},
                                          {"NVIDIA RTX A1000 Laptop GPU", "8.6"},
                                          {"Radeon RX 7900", ""}};
    for (const auto& [name, capability] : expected.asKeyValueRange())
        EXPECT_EQ(catalog().capabilityOf(name).text(), capability) << name.toStdString();
    for (const GpuFamily& family : catalog().gpus) {
        for (const QString& model : family.models)
            EXPECT_EQ(catalog().capabilityOf(model), family.capability) << model.toStdString();
    }
}

} // namespace kiln::test
