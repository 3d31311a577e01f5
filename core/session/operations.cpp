#include "core/session/operations.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/checks/verdicts.h"
#include "core/run/follower.h"
#include "core/script/script.h"
#include "core/source/tags.h"

#include <QUrl>

#include <algorithm>

namespace kiln {

Result<> requireAccepted(const SessionFile& file)
{
    if (!file.accepted) {
        return failure("session-not-accepted", Tr::tr("%1 was not made here, and may run any command.").arg(file.path),
                       Tr::tr("Read and accept it first, with: torchkiln-cli trust SESSION"));
    }
    return {};
}

Result<TargetPtr> reach(const SessionFile& file, const std::stop_token& stop, Asking asking)
{
    return requireAccepted(file).and_then([&] { return openTarget(file.session.target, stop, asking); });
}

Result<TargetPtr> reachAsBuild(const SessionFile& file, const std::stop_token& stop)
{
    const QStringList& modules = file.session.recipe.modules;
    return reach(file, stop).map([&](const TargetPtr& target) {
        const bool usesSlurm = file.session.recipe.slurm.isOn;
        if (modules.isEmpty() && !usesSlurm)
            return target;
        return withPrelude(target, resourceText("script/modules.sh") +
                                       (usesSlurm ? QString("find_slurm\n") : QString()) + "load_modules " +
                                       shellWords(modules));
    });
}

ProbeHints probeHints(const Recipe& recipe)
{
    const auto valuesOf = [&](const QStringList& names) {
        QStringList values;
        for (const QString& name : names)
            values << recipe.torch().variables.value(name);
        values.removeAll(QString());
        return values;
    };
    return {recipe.workFolder, recipe.python.isEmpty() ? QStringList() : QStringList{recipe.python},
            valuesOf({"CXX", "CUDAHOSTCXX", "CMAKE_CUDA_HOST_COMPILER"}),
            valuesOf({"CUDA_HOME", "CUDNN_ROOT", "CUDNN_INCLUDE_DIR", "CUDNN_LIB_DIR", "NCCL_ROOT", "NCCL_INCLUDE_DIR",
                      "NCCL_LIB_DIR"})};
}

/// They may no longer be on the PATH.
static ProbeHints withKeptPaths(ProbeHints hints, const Session& session)
{
    const Machine kept = session.kept.appliesTo(session.recipe) ? session.kept.machine : Machine();
    for (const Python& python : kept.pythons)
        hints.pythons << python.path;
    for (const Compiler& compiler : kept.compilers)
        hints.compilers << compiler.path;
    for (const Toolkit& toolkit : kept.toolkits)
        hints.cudaFolders << toolkit.path;
    return hints;
}

Result<Survey> survey(const SessionFile& file, const Catalog& catalog, const std::stop_token& stop)
{
    const auto target = reachAsBuild(file, stop);
    if (!target)
        return failure(target);
    auto machine = probeMachine(**target, catalog, withKeptPaths(probeHints(file.session.recipe), file.session), stop);
    if (!machine)
        return failure(machine);
    machine->keepKnownFacts(file.session.probed);
    Session current = file.session;
    current.probed = *machine;
    // Whoever has had the tags listed has let TorchKiln contact the repository.
    return gatherEvidence(**target, current.plan(catalog), !current.tags.isEmpty(), stop).map([&](Evidence evidence) {
        // A job is Slurm's to keep alive.
        if (current.target.kind == TargetKind::Prefix && !current.recipe.slurm.isOn)
            evidence.endsWithCommand = endsDetachedProcesses(**target, stop);
        return Survey{*machine, evidence};
    });
}

Version defaultRelease(const Session& session, const Evidence& evidence, const Catalog& catalog)
{
    const bool treeTells = evidence.tree && evidence.tree->version >= catalog.lines.first().line;
    if (!treeTells)
        return recommend(session.plan(catalog));
    // version.txt may not have been updated for a patch release.
    for (const QString& tag : evidence.audit.value_or(Audit()).tags) {
        if (const Version tagged(captured(R"(^v(\d+\.\d+\.\d+)$)", tag));
            tagged.first(2) == evidence.tree->version.first(2))
            return tagged;
    }
    return evidence.tree->version;
}

void Survey::applyTo(Session& session, const Catalog& catalog) const
{
    // An exported script or TorchKiln 0.1.0 started this build, for the machine as it was last saved.
    if (!session.kept.isSet && evidence.hasRun == true && !session.probed.facts.isEmpty())
        session.keepToolchain(catalog);
    session.probed = machine;
    // Only a session that has been built has a reason to keep the defaults of an earlier TorchKiln.
    if (session.recipe.defaults == Defaults::Unchosen && evidence.hasRun)
        session.recipe.defaults = *evidence.hasRun || evidence.buildHasBegun ? Defaults::Basic : Defaults::Complete;
    if (evidence.tree && session.plan(catalog).needsTree())
        session.tree = *evidence.tree;
}

QList<Check> checksOf(const Session& session, const Plan& plan, const Evidence& evidence)
{
    QList<Check> checks = runChecks(plan, evidence);
    if (evidence.endsWithCommand) {
        checks.removeIf([](const Check& check) { return check.id == u"build-may-not-outlive"; });
        const Fix instance{
            "start-instance",
            Tr::tr("With Apptainer, start an instance and use this prefix: apptainer exec instance://kiln"),
            {},
            {"apptainer instance start --nv IMAGE.sif kiln"}};
        checks.prepend(
            blocker("build-would-not-survive",
                    Tr::tr("This prefix ends background processes when its command returns, so the build would stop "
                           "at once. Start the container or job first, and enter it, as with docker exec -i."),
                    {}, {instance}));
    } else if (contains(R"(\b(docker|podman) +(container +)?run\b|\bsrun\b)", session.target.prefix)) {
        checks.removeIf([](const Check& check) { return check.id == u"build-may-not-outlive"; });
        checks.prepend(
            warning("build-may-not-outlive",
                    Tr::tr("This prefix starts afresh for each command, and ends the build as soon as it has begun. "
                           "Start the container or job first, and enter it, as with docker exec -i.")));
    }
    return checks;
}

QList<Version> offeredReleases(const Session& session, const Catalog& catalog)
{
    QList<Version> releases = catalog.releases();
    for (const QString& tag : session.tags)
        releases << Version(captured(R"(^v(\d+\.\d+\.\d+)$)", tag));
    releases << session.recipe.torch().version;
    releases.removeIf([&](const Version& release) { return release < catalog.lines.first().line; });
    std::ranges::sort(releases, std::greater());
    releases.erase(std::unique(releases.begin(), releases.end()), releases.end());
    return releases;
}

QList<Check> openBlockers(const QList<Check>& checks, const Session& session)
{
    QList<Check> open = checks;
    open.removeIf(
        [&](const Check& check) { return check.severity != Severity::Blocker || session.despite.contains(check.id); });
    return open;
}

QString tokenKey(const Recipe& recipe)
{
    return secretKey("git", recipe.network.mirrored(recipe.torch().source.url));
}

QString tagRepository(const Session& session, const Catalog& catalog)
{
    const Source& source = session.recipe.torch().source;
    // libgit2 cannot see a folder on another machine.
    if (!source.folder.isEmpty() && session.target.kind == TargetKind::Local)
        return session.probed.expandHome(source.folder);
    return session.recipe.network.mirrored(source.url.isEmpty() || isArchiveName(source.url) ? catalog.upstreamUrl
                                                                                             : source.url);
}

Result<QStringList> listTagsOf(const Session& session, const Secrets& secrets, const std::stop_token& stop)
{
    const QString repository = tagRepository(session, Catalog::builtIn());
    // The proxy is the target's, and only this machine's if that is the target.
    QUrl proxy(session.target.kind == TargetKind::Local ? session.recipe.network.proxy : QString());
    if (const QString password = secrets.value(secretKey("proxy", proxy.toString())); !password.isEmpty())
        proxy.setPassword(password);
    return listTags(repository, secrets.value(secretKey("git", repository)), stop, proxy.toString(QUrl::FullyEncoded));
}

Result<> startBuild(const SessionFile& file, const Catalog& catalog, RunMode mode, const Secrets& secrets,
                    const QString& lastStep)
{
    return reach(file).and_then([&](const TargetPtr& target) {
        return startRun(*target, renderScript(file.session.plan(catalog)), mode, secrets, lastStep).map([&] {
            // So that the list of sessions knows of it, even if nobody follows the build.
            (void)RunFollower(file.session.recipe.workFolder, file.runCopyFolder()).update(*target);
        });
    });
}

Result<QList<Loss>> lossesOf(const SessionFile& file, const Catalog& catalog, RunMode mode)
{
    return reach(file).and_then(
        [&](const TargetPtr& target) { return lossesOfRun(*target, renderScript(file.session.plan(catalog)), mode); });
}

Result<> endLeftovers(const SessionFile& file, const std::stop_token& stop)
{
    return reach(file, stop, Asking::Never).and_then([&](const TargetPtr& target) {
        return endLeftoversOfRun(*target, file.session.recipe.workFolder);
    });
}

Result<> stopBuild(const SessionFile& file)
{
    return reach(file).and_then(
        [&](const TargetPtr& target) { return stopRun(*target, file.session.recipe.workFolder); });
}

Result<> pauseBuild(const SessionFile& file, bool isPaused)
{
    return reach(file).and_then(
        [&](const TargetPtr& target) { return pauseRun(*target, file.session.recipe.workFolder, isPaused); });
}

Result<> sendBudget(const SessionFile& file)
{
    const Recipe& recipe = file.session.recipe;
    return reach(file).and_then(
        [&](const TargetPtr& target) { return budgetRun(*target, recipe.workFolder, recipe.budget.words()); });
}

} // namespace kiln
