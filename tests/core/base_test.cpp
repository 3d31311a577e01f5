#include "core/base/datafile.h"
#include "core/base/files.h"
#include "core/base/task.h"
#include "core/base/text.h"
#include "tests/support/sandbox.h"

#include <QSemaphore>

#include <random>

namespace kiln::test {

using Base = Sandbox;

TEST(Versions, CompareByNumberAndIgnoreTrailingZeros)
{
    EXPECT_LT(Version(u"2.9.1"), Version(u"2.10"));
    EXPECT_EQ(Version(u"12"), Version(u"12.0"));
    EXPECT_EQ(Version(u"2.6.0+debian").text(), "2.6.0");
    EXPECT_FALSE(Version(u"main"));
}

TEST(Versions, RangesTakeInAllThatBeginsWithAnEnd)
{
    const VersionRange range = VersionRange::parse("3.9..3.13");
    EXPECT_TRUE(range.contains(Version(u"3.13.5")));
    EXPECT_TRUE(range.isTooNew(Version(u"3.14.0")));
    EXPECT_TRUE(range.isTooOld(Version(u"3.8.18")));
    EXPECT_FALSE(range.isTooOld({}) || range.isTooNew({}));
    EXPECT_EQ(VersionRange::parse("3.18..3").prettyText(), "3.18 to 3.x");
    EXPECT_FALSE(VersionRange::parse("9.3..").isTooOld(Version(u"9")));
}

TEST(Text, SizesAreReadAsTheyAreWritten)
{
    EXPECT_EQ(parseSize("8G"), 8 * gibibyte);
    EXPECT_EQ(parseSize("512 MiB"), 512 * mebibyte);
    EXPECT_EQ(sizeText(*parseSize("23.5gb")), "23.5G");
    EXPECT_FALSE(parseSize("lots"));
    EXPECT_FALSE(parseSize("99999999999999999999T"));
}

TEST(Text, PrintableDropsWhatATerminalWouldObey)
{
    EXPECT_EQ(printable("\x1b[1;31mred\x1b[0m\t\x1b]0;title\a中文\r\x9b\n").remove(QChar::ReplacementCharacter),
              "red\t中文\n");
}

TEST_F(Base, AnyTextIsOneShellWord)
{
    const QString alphabet = "a1 '\"\\$`(){}*?~#;&|<>=!\n\t中’-";
    std::mt19937 random(1); // NOLINT(cert-msc51-cpp)
    QStringList texts;
    for (int count = 0; count < 300; ++count) {
        texts << QString();
        for (size_t length = random() % 10; length > 0; --length)
            texts.last() += alphabet[static_cast<qsizetype>(random() % alphabet.size())];
    }
    EXPECT_EQ(run({"bash"}, ("printf '%s\\1' " + shellWords(texts)).toUtf8()).out, texts.join(u'\1') + u'\1');
}

TEST_F(Base, AFailedWriteNamesTheFile)
{
    const auto written = writeFile(path("missing/file"), "text");
    ASSERT_EQ(errorId(written), "file-unwritable");
    EXPECT_THAT(written.error().cause, Has("missing/file"));
}

TEST(DataFiles, MistakesAreNamedWithTheirLine)
{
    EXPECT_THAT(DataTable::parse("a = 1\nb = [", "x.toml").error().cause, Has("x.toml, line 2"));
    const auto stray = DataTable::parse("[[item]]\nname = 'a'\nnmae = 'b'", "x.toml");
    EXPECT_EQ(stray->tables("item").first().text("name"), "a");
    EXPECT_THAT(stray->finish().error().cause, Has("line 3: unknown key nmae"));
    const auto mistyped = DataTable::parse("python = 'three'", "x.toml");
    EXPECT_FALSE(mistyped->range("python").oldest);
    EXPECT_THAT(mistyped->finish().error().cause, Has("python has the wrong type"));
}

TEST(Tasks, ALaterStartStopsTheEarlierAndDropsItsResult)
{
    QList<int> results;
    QSemaphore stopped;
    Task task;
    const auto waitForStop = [&](const std::stop_token& stop) {
        const std::stop_callback onStop(stop, [&] { stopped.release(); });
        stopped.acquire();
        return 1;
    };
    task.start(waitForStop, [&](int result) { results << result; });
    task.start([](const std::stop_token&) { return 2; }, [&](int result) { results << result; });
    waitingPool().waitForDone();
    ASSERT_TRUE(eventually([&] { return !task.isRunning(); }));
    EXPECT_EQ(results, QList{2});
}

} // namespace kiln::test
