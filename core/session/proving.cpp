#include "core/session/proving.h"

#include "core/base/lists.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/checks/verdicts.h"
#include "core/run/follower.h"
#include "core/session/elsewhere.h"
#include "core/session/operations.h"
#include "core/verify/environment.h"

namespace kiln {
namespace {

/// The same release with what failed turned on, unless this machine cannot build that one.
QList<Edit> remedyFor(const Verdicts& verdicts, const Machine& machine, const QString& python)
{
    const Catalog& catalog = Catalog::builtIn();
    QStringList failed;
    for (const Verification& check : verdicts.checks)
        failed << (check.hasFailed() ? check.name : QString());
    const auto lacks = [&](const QString& pattern) { return contains("(?m)^(" + pattern + ")", failed.join(u'\n')); };
    const QString visionChecks = "vision|nms|png|jpeg";
    if (!verdicts.hasFailure() || lacks("python"))
        return {};
    QList<Edit> edits{{"python", python}};
    if (!lacks("(?!" + visionChecks + ")."))
        return edits << Edit{"torchvision", "only"} << Edit{"output", "install"};
    if (lacks("reduce-op|all-reduce|ddp"))
        edits << Edit::set("USE_DISTRIBUTED", "1") << Edit::set("USE_GLOO", "1");
    if (lacks("gpu|cuda|cudnn|magma|flash|efficient|compile-gpu"))
        edits << Edit::set("USE_CUDA", "1");
    const Plan bare = makePlan(machine, catalog, Session::create({}).recipe);
    if (lacks("lapack|attention"))
        edits << Edit::set("BLAS", bare.mayBeX86() ? QString("MKL") : "OpenBLAS");
    if (const Verification* vision = verdicts.check(u"vision-version"); vision && vision->state != u"skipped")
        edits << Edit{"torchvision", "1"};
    const Plan plan = bare.after(edits).value_or(bare);
    const Version installed(lacks("version") ? QString() : verdicts.checks.first().value);
    const bool canBeBuilt =
        installed >= catalog.lines.first().line && judge(plan, {installed}).first().verdict != Verdict::Blocked &&
        !findBy(compatibilityChecks(plan.forRelease(installed)), &Check::id, u"gpu-newer-than-release");
    return QList<Edit>{{"torch", (canBeBuilt ? installed.first(3) : recommend(plan)).text()}} + edits;
}

/// The session's wheels as paths on that machine, where they are copied if it is another.
Result<QStringList> wheelsOn(const SessionFile& file, const TargetSpec& spec, const Target& target,
                             const std::stop_token& stop)
{
    if (spec == file.session.target)
        return builtWheels(file, stop);
    return copyWheels(file, target, peerFolder(file.session) + "/wheels", {}, stop)
        .map([](const QList<Copied>& copies) {
            QStringList paths;
            for (const Copied& copy : copies)
                paths << copy.path;
            return paths;
        });
}

/// A release's own limit on NumPy is not in its wheel.
QStringList runTimeRequirements(const Plan& plan)
{
    return {requirementFor("numpy", plan.line.numpy)};
}

Result<QString> installForPeer(const SessionFile& file, const TargetSpec& spec, const Target& target,
                               const std::stop_token& stop)
{
    const auto wheels = wheelsOn(file, spec, target, stop);
    const auto machine =
        wheels.and_then([&](const QStringList&) { return probeMachine(target, Catalog::builtIn(), {}, stop); });
    if (!machine)
        return failure(machine);
    const Version wanted = pythonOfWheel(wheels->first());
    for (const Python& python : machine->pythons) {
        if (python.canMakeVenv && (!wanted || python.version.first(2) == wanted)) {
            return makeEnvironment(target, python.path, peerFolder(file.session) + "/env", stop)
                .and_then([&](const QString& made) {
                    return installWheels(target, made, *wheels,
                                         runTimeRequirements(file.session.plan(Catalog::builtIn())), stop)
                        .map([&] { return made; });
                });
        }
    }
    return failure("peer-python",
                   Tr::tr("%1 has no Python %2 that can make a venv.").arg(spec.prettyName(), wanted.text()),
                   Tr::tr("Install one there, or name a Python that has the wheel."));
}

/// With the build's own libraries and, where it was tried aside, its torch.
Result<Peer> builderAsPeer(const SessionFile& file, const std::stop_token& stop)
{
    const Plan plan = file.session.plan(Catalog::builtIn());
    const RunStatus status = RunFollower(plan.workFolder, file.runCopyFolder()).status();
    QString prelude =
        status.python.isEmpty() ? "export PYTHONPATH=" + shellPath(plan.workFolder + "/trial") + u'\n' : QString();
    for (auto folder = plan.libraryFolders.rbegin(); folder != plan.libraryFolders.rend(); ++folder)
        prelude += "export LD_LIBRARY_PATH=" + shellPath(*folder) + "${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}\n";
    return reachAsBuild(file, stop).map([&](const TargetPtr& target) {
        return Peer{withPrelude(target, prelude), file.session.target.prettyName(),
                    status.python.isEmpty() ? plan.python : status.python};
    });
}

Result<Verdicts> tryWith(Peer first, const SecondMachine& second,
                         const std::function<Result<QString>(const Target&)>& pythonThere, const std::stop_token& stop)
{
    first.interface = second.ownInterface;
    return openTarget(second.target, stop).and_then([&](const TargetPtr& target) {
        return (second.python.isEmpty() ? pythonThere(*target) : second.python).and_then([&](const QString& python) {
            return tryPeers(first, {target, second.target.prettyName(), python, second.interface}, second.options,
                            stop);
        });
    });
}

} // namespace

Result<Examination> examineInstalled(const TargetSpec& target, const QString& python, const std::stop_token& stop)
{
    return openTarget(target, stop).and_then([&](const TargetPtr& reached) {
        return probeMachine(*reached, Catalog::builtIn(), {.pythons = {python}}, stop)
            .and_then([&](const Machine& machine) {
                return examine(*reached, python, wishesFor(machine), stop).map([&](const Verdicts& verdicts) {
                    return Examination{verdicts, remedyFor(verdicts, machine, python), machine};
                });
            });
    });
}

Result<SessionFile> sessionFor(const Examination& examination, const TargetSpec& target, const QString& path)
{
    SessionFile file = newSessionFile(path);
    file.session.target = target;
    file.session.probed = examination.machine;
    return file.session.edit(examination.remedy, Catalog::builtIn()).map([&] { return file; });
}

Result<QStringList> previewInstall(const SessionFile& file, const Installation& installation,
                                   const std::stop_token& stop)
{
    const auto wheels = builtWheels(file, stop);
    const auto environment =
        wheels.and_then([&](const QStringList&) { return openTarget(installation.target, stop); })
            .and_then([&](const TargetPtr& target) { return describeEnvironment(*target, installation.python, stop); });
    if (!environment)
        return failure(environment);
    if (const Version wanted = pythonOfWheel(wheels->first()); wanted && wanted != environment->python)
        return failure("wrong-python",
                       Tr::tr("The wheel is for Python %1, and that environment has %2.")
                           .arg(wanted.text(), environment->python.text()),
                       Tr::tr("Choose another environment."));
    QStringList lines{Tr::tr("Into %1 on %2:").arg(environment->prefix, installation.target.prettyName())};
    QMap<QString, QString> others = environment->installed;
    for (const QString& wheel : *wheels) {
        const QString name = wheel.section(u'/', -1);
        const QString replaced = others.take(name.section(u'-', 0, 0));
        lines << (replaced.isEmpty() ? Tr::tr("%1 is added.").arg(name)
                                     : Tr::tr("%1 replaces %2.").arg(name, replaced));
    }
    if (others.contains("torchvision"))
        lines << Tr::tr("%1 stays. It was built for another torch, and is likely to stop working.")
                     .arg(others["torchvision"]);
    lines << Tr::tr("pip adds or changes what they depend on, and %1.")
                 .arg(runTimeRequirements(file.session.plan(Catalog::builtIn())).join(u' '));
    if (installation.target != file.session.target)
        lines << Tr::tr("The wheels are copied to %1/wheels there.").arg(peerFolder(file.session));
    if (installation.pins)
        lines << Tr::tr(
            "The environment's pip.conf gets a constraint, so that pip refuses to put others in their place.");
    return lines;
}

Result<Verdicts> install(const SessionFile& file, const Installation& installation, const std::stop_token& stop)
{
    const Plan plan = file.session.plan(Catalog::builtIn());
    const auto target = openTarget(installation.target, stop);
    const auto wheels =
        target.and_then([&](const TargetPtr& reached) { return wheelsOn(file, installation.target, *reached, stop); });
    if (!wheels)
        return failure(wheels);
    Wishes wishes = wishesOf(plan);
    if (installation.target != file.session.target) {
        // This is the machine that it is for, and its libraries are in folders of its own.
        wishes.values.remove("elsewhere");
        if (wishes.values["nccl-library"] != u"static")
            wishes.values.remove("nccl-library");
    }
    for (const QString& wheel : *wheels)
        wishes.values.insert(wheel.section(u'/', -1).startsWith("torchvision") ? QString("vision-built") : "built",
                             wheel);
    return installWheels(**target, installation.python, *wheels, runTimeRequirements(plan), stop)
        .and_then(
            [&] { return installation.pins ? pinWheels(**target, installation.python, *wheels, stop) : Result<>(); })
        .and_then([&] { return examine(**target, installation.python, wishes, stop); });
}

QString peerFolder(const Session& session)
{
    return "~/torchkiln/from-" + session.id.left(6);
}

Result<Verdicts> tryOnTwo(const SessionFile& file, const SecondMachine& second, const std::stop_token& stop)
{
    return builderAsPeer(file, stop).and_then([&](const Peer& first) {
        return tryWith(
            first, second, [&](const Target& there) { return installForPeer(file, second.target, there, stop); }, stop);
    });
}

Result<Verdicts> tryOnTwo(const TargetSpec& target, const QString& python, const SecondMachine& second,
                          const std::stop_token& stop)
{
    return openTarget(target, stop).and_then([&](const TargetPtr& reached) {
        return tryWith(
            {reached, target.prettyName(), python}, second, [&](const Target&) { return python; }, stop);
    });
}

} // namespace kiln
