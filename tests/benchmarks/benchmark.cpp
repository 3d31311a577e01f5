#include "core/evidence/sourceevidence.h"
#include "core/session/session.h"
#include "core/solver/compatibility.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QFileInfo>
#include <QProcess>

#include <algorithm>
#include <cstdio>

// Arguments: "detect", torchkiln-cli and a Python with torch; "audit" and a tree; or "verdicts". Exits 1 on a miss.

namespace {

using namespace kiln;

/// Of several runs, after one that warms the caches.
double medianMilliseconds(int runs, const std::function<void()>& work)
{
    work();
    QList<double> times;
    for (int run = 0; run < runs; ++run) {
        QElapsedTimer timer;
        timer.start();
        work();
        times << static_cast<double>(timer.nsecsElapsed()) / 1e6;
    }
    std::ranges::sort(times);
    return times[times.size() / 2];
}

double programMilliseconds(const QString& program, const QStringList& arguments)
{
    return medianMilliseconds(7, [&] {
        QProcess process;
        process.start(program, arguments);
        if (!process.waitForFinished(-1) || process.exitCode() != 0)
            qFatal("%s failed: %s", qPrintable(program), process.readAllStandardError().constData());
    });
}

bool benchDetect(const QString& cli, const QString& python)
{
    const double peer = programMilliseconds(python, {"-m", "torch.utils.collect_env"});
    const double ours = programMilliseconds(cli, {"detect"});
    std::printf("detect: %.0f ms; collect_env: %.0f ms; ratio %.2f (goal: under 0.5)\n", ours, peer, ours / peer);
    return ours < peer / 2;
}

/// All that the Version page works out for one keystroke, on machines from easy to hopeless.
bool benchVerdicts()
{
    constexpr double noticeable = 100;
    const Catalog& catalog = Catalog::builtIn();
    const QList<Assumptions> machines{
        {{"gpu", "8.6"}, {"cuda", "12.6"}, {"driver", "570.26"}, {"gcc", "11.4"}, {"python", "3.11"}},
        {{"gpu", "12.0"}, {"cuda", "none"}, {"driver", "580.82"}, {"gcc", "none"}, {"python", "none"}},
        {{"gpu", "3.5"},
         {"cuda", "12.6"},
         {"driver", "470.82"},
         {"gcc", "15.1"},
         {"python", "3.14"},
         {"cudnn", "9.12"}}};
    bool passed = true;
    for (const Assumptions& facts : machines) {
        Session session = Session::create("benchmark");
        session.assumed = facts;
        const Plan plan = session.plan(catalog);
        const double judging = medianMilliseconds(21, [&] { judge(plan, catalog.releases()); });
        const double recommending = medianMilliseconds(21, [&] { recommend(plan); });
        std::printf("verdicts, GPU %s with CUDA %s: %lld releases in %.1f ms, a recommendation in %.1f ms (goal: under "
                    "%.0f ms together)\n",
                    qPrintable(facts["gpu"]), qPrintable(facts["cuda"]), catalog.releases().size(), judging,
                    recommending, noticeable);
        passed = passed && judging + recommending < noticeable;
    }
    return passed;
}

bool benchAudit(const QString& tree)
{
    const double peer = programMilliseconds("git", {"-C", tree, "status", "--porcelain", "--ignore-submodules=none"});
    Session session = Session::create("benchmark");
    session.recipe.torch().source.folder = QFileInfo(tree).absoluteFilePath();
    const Plan plan = session.plan(Catalog::builtIn());
    bool passed = true;
    for (const TargetSpec& spec : {TargetSpec(), TargetSpec{TargetKind::Prefix, "env"}}) {
        Audit audit;
        const double ours = medianMilliseconds(
            7, [&] { audit = auditSource(*openTarget(spec).value(), plan).value().value_or(Audit()); });
        const bool hasGoal = spec.kind == TargetKind::Local;
        std::printf("audit with %s: %.0f ms, %lld results; git status: %.0f ms; ratio %.2f%s\n",
                    qPrintable(audit.method), ours, audit.entries.size(), peer, ours / peer,
                    hasGoal ? " (goal: at most 2)" : "");
        passed = passed && (!hasGoal || (audit.method == u"libgit2" && ours <= 2 * peer));
    }
    return passed;
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    const QString name = arguments.value(1);
    const bool passed = name == u"detect"  ? benchDetect(arguments.value(2), arguments.value(3))
                        : name == u"audit" ? benchAudit(arguments.value(2))
                                           : benchVerdicts();
    return passed ? 0 : 1;
}
