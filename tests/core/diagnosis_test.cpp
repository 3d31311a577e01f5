#include "core/diagnosis/remedies.h"
#include "tests/support/plans.h"
#include "tests/support/sandbox.h"

#include <QFile>

#include <random>

namespace kiln::test {

static QList<Finding> findingsIn(const QByteArray& log)
{
    LogScanner scanner;
    scanner.feed(log.toStdString());
    scanner.finish();
    return scanner.findings();
}

static QString kindOf(const QByteArray& log)
{
    const QList<Finding> findings = findingsIn(log);
    return findings.isEmpty() ? "none" : findings.first().rule->kind;
}

static const QByteArray killed = "g++-12: fatal error: Killed signal terminated program cc1plus";
static const QByteArray nvlink = "nvlink error   : Undefined reference to '_Z3sumff' in 'a.o'";
static const QByteArray glibcxx =
    "ImportError: /env/lib/libstdc++.so.6: version `GLIBCXX_3.4.32' not found (required by x.so)";

TEST(Rules, KnowTheirFailuresAndNotTheNearMisses)
{
    EXPECT_EQ(kindOf(killed), "compiler-out-of-memory");
    EXPECT_EQ(kindOf("\x1b[01m\x1b[Kc++:\x1b[m\x1b[K \x1b[01;31mfatal error: \x1b[m\x1b[KKilled\x1b[0m signal "
                     "terminated program cc1plus\r\n"),
              "compiler-out-of-memory");
    EXPECT_EQ(kindOf("c++: fatal error: Terminated signal terminated program cc1plus"), "none");
    EXPECT_EQ(kindOf(nvlink), "nvlink-undefined-reference");
    EXPECT_EQ(kindOf("nvlink warning : Stack size for entry function cannot be statically determined"), "none");
    EXPECT_EQ(kindOf(glibcxx), "glibcxx-missing");
    EXPECT_EQ(kindOf("-- Determined _GLIBCXX_USE_CXX11_ABI=1; GLIBCXX_3.4.30 found"), "none");
}

TEST(Rules, ABadPatternIsNamedWithItsLine)
{
    const auto rules = RuleSet::parse("\n[[rule]]\nkind='k'\ntitle='t'\ncause='c'\npatterns=['(']", "mine.toml");
    EXPECT_THAT(rules.error().cause, Has("mine.toml, line 2: missing )"));
}

TEST(Scanner, DoesNotDependOnWhereTheStreamIsCut)
{
    const QByteArray log =
        "[1/9] 编译 a\r\n\n" + nvlink + "\n[2/9] " + QByteArray(3 * longestLine, 'x') + '\n' + nvlink + '\n' + killed;
    std::mt19937 random(7); // NOLINT(cert-msc51-cpp)
    for (int round = 0; round < 50; ++round) {
        LogScanner scanner;
        for (qsizetype start = 0, size = 0; start < log.size(); start += size) {
            size = std::uniform_int_distribution<qsizetype>(1, round % 2 == 0 ? 40 : 90000)(random);
            scanner.feed(log.mid(start, size).toStdString());
        }
        scanner.finish();
        ASSERT_EQ(scanner.findings().size(), 2);
        EXPECT_EQ(scanner.findings()[0].lines, (QList<qint64>{3, 5}));
        EXPECT_EQ(scanner.findings()[1].line(), 6);
        EXPECT_EQ(scanner.progress().done, 2);
        EXPECT_EQ(scanner.takeLineEnds().last(), log.size());
    }
}

TEST(Scanner, ReadsNinjasCountInBothFormsAndSkipsANestedOne)
{
    Progress progress;
    progress.read("[3/1457] /usr/bin/c++ -DX -c a.cpp");
    progress.read("  [4/1457] Building CXX object a.o");
    progress.read("[1/2] Nested");
    progress.read("[9/x] [5/1457] no");
    EXPECT_EQ(std::pair(progress.done, progress.total), std::pair(4, 1457));
    EXPECT_EQ(displayText("Receiving: 1%\rReceiving: \x1b[1m99%\r"), "Receiving: 99%");
}

TEST(Remedies, FewerJobsUntilThereIsOne)
{
    const Finding finding = findingsIn(killed).first();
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
    EXPECT_EQ(idsOf(without), (QStringList{"repair-nccl-scripts", "no-nccl"}));
    EXPECT_EQ(without.first().commands.last(), "rm -rf '/my $(src)'/build/nccl");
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

TEST(CollectedLogs, HealthyOnesGiveNoFindingAndKnownKindsTheirLine)
{
    if (!QFile::exists(sharedFile("failures/cases.tsv")))
        GTEST_SKIP() << "The collected logs are not here.";
    for (const QString& row : contentsOf(sharedFile("failures/cases.tsv")).split(u'\n', Qt::SkipEmptyParts).mid(1)) {
        const QStringList columns = row.split(u'\t');
        QFile log(sharedFile("failures/cases/" + columns[0]));
        ASSERT_TRUE(log.open(QIODevice::ReadOnly));
        const QList<Finding> findings = findingsIn(log.readAll());
        SCOPED_TRACE(row.toStdString());
        if (findings.isEmpty())
            continue;
        EXPECT_EQ(findings.first().rule->kind, columns[1]);
        EXPECT_EQ(findings.first().line(), columns[2].toInt());
    }
}

} // namespace kiln::test
