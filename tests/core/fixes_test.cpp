#include "core/base/lists.h"
#include "core/solver/compatibility.h"
#include "core/solver/offers.h"
#include "tests/support/plans.h"
#include "tests/support/sandbox.h"

#include <random>

namespace kiln::test {

static QString randomMachine(std::mt19937& random)
{
    static const QList<QStringList> choices{
        {"gcc=7.5", "gcc=9.4", "gcc=11.4", "gcc=12.2", "gcc=13.2", "gcc=14.2", "gcc=15.1", "gcc=none"},
        {"python=3.6.9", "python=3.8", "python=3.11", "python=3.12", "python=3.14", "python=none"},
        {"cuda=10.2", "cuda=11.4", "cuda=11.8", "cuda=12.4", "cuda=12.8", "cuda=12.9", "cuda=13.0", "cuda=none"},
        {"gpu=3.7", "gpu=5.2", "gpu=6.1", "gpu=7.0", "gpu=8.6", "gpu=9.0", "gpu=12.0", "gpu=none"},
        {"driver=470.82", "driver=550.54", "driver=580.82"},
        {"cudnn=7.6", "cudnn=8.9", "cudnn=9.12", "cudnn=none"},
        {"glibc=2.27", "glibc=2.35", "glibc=2.39", "glibc=2.41", "glibc=2.42"},
        {"arch=x86_64", "arch=x86_64", "arch=aarch64"},
        {"memory=4G", "memory=64G"}};
    QStringList facts;
    for (const QStringList& options : choices)
        facts << options[static_cast<qsizetype>(random() % options.size())];
    return facts.join(u' ');
}

/// Returns how many fixes were tried.
static int expectWorkingFixes(const Plan& plan)
{
    const QList<Check> before = compatibilityChecks(plan);
    QMap<QString, QList<Edit>> editsById;
    int tried = 0;
    for (const Check& check : runChecks(plan)) {
        for (const Fix& fix : check.fixes) {
            SCOPED_TRACE((check.id + u' ' + fix.id).toStdString());
            EXPECT_EQ(editsById.value(fix.id, fix.edits), fix.edits) << "One id means one edit.";
            editsById.insert(fix.id, fix.edits);
            if (!fix.isAutomatic() || !fix.commands.isEmpty() || check.severity == Severity::Note)
                continue;
            const QList<Check> after = compatibilityChecks(fixed(plan, fix));
            EXPECT_FALSE(findBy(after, &Check::id, check.id));
            EXPECT_FALSE(hasNewBlocker(before, after));
            ++tried;
        }
    }
    return tried;
}

TEST(Fixes, ClearTheirCheckAndLeadToNoKnownFailure)
{
    const int rounds = qEnvironmentVariable("TORCHKILN_MACHINES", "100").toInt();
    const QList<Version> releases = Catalog::builtIn().releases();
    std::mt19937 random(3); // NOLINT(cert-msc51-cpp)
    int fixes = 0;
    int combinations = 0;
    for (int round = 0; round < rounds; ++round) {
        const QString facts = randomMachine(random);
        const QString release = releases[static_cast<qsizetype>(random() % releases.size())].text();
        SCOPED_TRACE((release + u' ' + facts).toStdString());
        const Plan plan = planFor(facts, {{"torch", release}});
        fixes += expectWorkingFixes(plan);
        if (const auto combination = findCombination(plan)) {
            EXPECT_THAT(blockersOf(fixed(plan, *combination)), testing::IsEmpty());
            ++combinations;
        }
    }
    EXPECT_GT(fixes, rounds);
    EXPECT_GT(combinations, rounds / 3);
}

TEST(Fixes, NeverChooseAToolkitThatTheReleaseFailsWith)
{
    const QMap<QString, QString> machines{{"2.6.0", "gpu=8.6 driver=580.82 cuda=12.8 glibc=2.41 gcc=13.2"},
                                          {"2.7.1", "gpu=8.6 driver=580.82 cuda=12.9 glibc=2.41 gcc=14.2"},
                                          {"2.1.2", "gpu=8.6 driver=580.82 cuda=11.8 gcc=13.2"}};
    for (const auto& [release, facts] : machines.asKeyValueRange()) {
        SCOPED_TRACE(release.toStdString());
        const Plan plan = planFor(facts, {{"torch", release}});
        EXPECT_GT(expectWorkingFixes(plan), 0);
        const Fix first = checkOf(plan, blockersOf(plan).value(0)).fixes.value(0);
        EXPECT_THAT(blockersOf(fixed(plan, first)), testing::IsEmpty());
        EXPECT_THAT(warningsOf(fixed(plan, first)), testing::IsSubsetOf(warningsOf(plan)));
    }
}

TEST(Fixes, NeverNameAChangeThatTheirOwnLaterStepsTakeBack)
{
    Session session = described("gpu=8.0 cuda=13.0 gcc=12.2 glibc=2.36 python=3.10", {{"torch", "1.13.1"}});
    session.probed.cudnns = {{.path = "/usr/include", .version = Version(u"9.19"), .cuda = Version(u"13.1")}};
    const Check check = checkOf(session.plan(Catalog::builtIn()), "cudnn-other-cuda");
    EXPECT_EQ(idsOf(check.fixes), (QStringList{"install-cuda", "no-cudnn", "use-release"}));
}

} // namespace kiln::test
