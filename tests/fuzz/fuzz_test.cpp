#include "core/base/files.h"
#include "core/base/lists.h"
#include "core/base/text.h"
#include "tests/fuzz/harnesses.h"
#include "tests/fuzz/mutator.h"
#include "tests/support/sandbox.h"

#include <QDir>
#include <QRandomGenerator>

namespace kiln::test {

/// A parser, and as many inputs as take it a second or two.
class Mutations : public testing::TestWithParam<std::pair<const char*, int>> {};

TEST_P(Mutations, BreakNoPromise)
{
    const auto [name, count] = GetParam();
    const Harness* harness = findBy(harnesses(), &Harness::name, QString::fromLatin1(name));
    ASSERT_TRUE(harness);
    QList<QByteArray> seeds;
    for (const QFileInfo& file : QDir(fixture("../fuzz/seeds/" + harness->name)).entryInfoList(QDir::Files, QDir::Name))
        seeds << readFile(file.filePath(), mebibyte).value();
    ASSERT_FALSE(seeds.isEmpty());

    QRandomGenerator random(1); // NOLINT(cert-msc51-cpp)
    int understood = 0;
    for (int index = 0; index < count; ++index) {
        const QByteArray& seed = seeds[index % seeds.size()];
        const QByteArray input = index < seeds.size() ? seed : mutated(seed, random);
        ASSERT_NO_THROW(understood += int(harness->run(input))) << "In base64: " << input.toBase64().constData();
    }
    // Else they would try only the parser's first check.
    EXPECT_GT(understood, count / 10);
}

INSTANTIATE_TEST_SUITE_P(Seeded, Mutations,
                         testing::Values(std::pair("probe", 400), std::pair("session", 800), std::pair("recipe", 600),
                                         std::pair("summary", 30), std::pair("log", 300), std::pair("status", 2000),
                                         std::pair("rules", 300)),
                         [](const auto& tested) { return std::string(tested.param.first); });

} // namespace kiln::test
