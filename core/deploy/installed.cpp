#include "core/deploy/installed.h"

#include "core/base/lists.h"
#include "core/base/text.h"
#include "core/checks/checks.h"
#include "core/machine/probe.h"
#include "core/solver/compatibility.h"

namespace kiln {
namespace {

/// Nothing if a check of torch itself has failed.
QList<Edit> packagesToRebuildAlone(QStringList failed, const Catalog& catalog)
{
    QList<Edit> edits;
    failed.removeAll(QString());
    for (const PackageSpec& package : catalog.packages) {
        if (failed.removeIf([&](const QString& check) { return package.checkNames().contains(check); }) > 0)
            edits << Edit{package.name, "only"};
    }
    return failed.isEmpty() ? edits : QList<Edit>();
}

/// The same release with what failed turned on, unless this machine cannot build that one.
QList<Edit> remedyFor(const VerificationReport& results, const Machine& machine, const QString& python)
{
    const Catalog& catalog = Catalog::current();
    QStringList failed;
    for (const Verification& check : results.checks)
        failed << (check.hasFailed() ? check.name : QString());
    const auto lacks = [&](const QString& pattern) { return hasMatch("(?m)^(" + pattern + ")", failed.join(u'\n')); };
    if (!results.hasFailure() || lacks("python"))
        return {};
    QList<Edit> edits{{"python", python}};
    if (const QList<Edit> alone = packagesToRebuildAlone(failed, catalog); !alone.isEmpty())
        return edits << alone << Edit{"output", "install"};
    if (lacks("reduce-op|all-reduce|ddp"))
        edits << Edit::set("USE_DISTRIBUTED", "1") << Edit::set("USE_GLOO", "1");
    if (lacks("gpu|cuda|cudnn|magma|flash|efficient|compile-gpu"))
        edits << Edit::set("USE_CUDA", "1");
    const Plan bare = makePlan(machine, catalog, Session::create({}).recipe);
    if (lacks("lapack|attention"))
        edits << Edit::set("BLAS", bare.hosts.mayBeX86() ? QString("MKL") : "OpenBLAS");
    for (const PackageSpec& package : catalog.packages) {
        if (const Verification* check = results.check(package.versionCheck()); check && check->state != u"skipped")
            edits << Edit{package.name, "1"};
    }
    const Plan plan = bare.after(edits).value_or(bare);
    const Version installed(lacks("version") ? QString() : results.checks.first().value);
    const bool canBeBuilt =
        installed >= catalog.lines.first().line &&
        judge(plan, {installed}).first().compatibility != Compatibility::Blocked &&
        !findBy(compatibilityChecks(plan.forRelease(installed)), &Check::id, u"gpu-newer-than-release");
    return QList<Edit>{{"torch", (canBeBuilt ? installed.first(3) : recommend(plan)).text()}} + edits;
}

} // namespace

Result<InstalledTorchReport> verifyInstalledTorch(const TargetSpec& target, const QString& python,
                                                  const std::stop_token& stop)
{
    return openTarget(target, stop).and_then([&](const TargetPtr& reached) {
        return probeMachine(*reached, Catalog::current(), {.pythons = {python}}, stop)
            .and_then([&](const Machine& machine) {
                return runVerification(*reached, python, expectationsFor(machine, Catalog::current()), stop)
                    .map([&](const VerificationReport& results) {
                        return InstalledTorchReport{results, remedyFor(results, machine, python), machine};
                    });
            });
    });
}

Result<SessionFile> sessionFor(const InstalledTorchReport& examination, const TargetSpec& target, const QString& path)
{
    SessionFile file = newSessionFile(path);
    file.session.target = target;
    file.session.probed = examination.machine;
    return file.session.edit(examination.remedy, Catalog::current()).map([&] { return file; });
}

} // namespace kiln
