#include "app/cli/console.h"
#include "app/cli/options.h"
#include "app/cli/printing.h"
#include "app/cli/sessions.h"
#include "core/base/json.h"
#include "core/base/tr.h"
#include "core/script/script.h"
#include "core/session/summary.h"
#include "core/source/tags.h"

#include <QCommandLineParser>

namespace kiln::cli {
namespace {

void printMachine(const Machine& machine)
{
    QList<QStringList> rows;
    for (const FactSpec& spec : factSpecs()) {
        rows << QStringList{spec.id, prettyValue(machine, spec), prettySource(machine, spec.id)};
        const QList<Fact> installations = installationsOf(machine, spec.id);
        for (const Fact& other : installations.mid(spec.type == FactType::Gpus ? 0 : 1))
            rows << QStringList{{}, other.value, other.source};
    }
    printTable(rows);
}

Result<> refreshTags(SessionFile& file)
{
    Session& session = file.session;
    return requireAccepted(file)
        .and_then([&] { return listTags(tagRepository(session, Catalog::builtIn()), gitToken(session.recipe)); })
        .and_then([&](const QStringList& tags) {
            session.tags = tags;
            return saveSession(file);
        });
}

} // namespace

Outcome detect(const Arguments& arguments)
{
    SessionFile file = newSessionFile("detect");
    const auto probed = applyTargetOptions(arguments, file.session).and_then([&]() -> Result<Machine> {
        if (file.session.target.kind == TargetKind::Described)
            return Machine();
        return reach(file).and_then([](const TargetPtr& target) { return probeMachine(*target, Catalog::builtIn()); });
    });
    if (!probed)
        return failure(probed);
    const Machine machine = corrected(*probed, file.session.assumed, Catalog::builtIn());
    if (arguments.isSet("json"))
        printJson(json::write(machine).toObject());
    else
        printMachine(machine);
    return Exit::Fine;
}

Outcome listSessions(const Arguments& arguments)
{
    const QList<SessionSummary> summaries = summariseAll(Catalog::builtIn());
    QList<QStringList> rows;
    for (const SessionSummary& summary : summaries)
        rows << QStringList{summary.prettyState(), summary.version.text(), summary.target, summary.path};
    if (arguments.isSet("json"))
        printJson({{"sessions", json::write(summaries)}});
    else
        printTable(rows);
    return Exit::Fine;
}

Outcome versions(const Arguments& arguments)
{
    auto file = openSession(arguments);
    if (!file)
        return failure(file);
    if (const auto refreshed = arguments.isSet("refresh") ? refreshTags(*file) : Result<>(); !refreshed)
        return failure(refreshed);
    QJsonArray array;
    for (const Version& release : offeredReleases(file->session, Catalog::builtIn())) {
        array << QJsonObject{{"version", release.text()}};
        if (!arguments.isSet("json"))
            print(release.text());
    }
    if (arguments.isSet("json"))
        printJson({{"versions", array}, {"tags", json::write(file->session.tags)}});
    return Exit::Fine;
}

Outcome check(const Arguments& arguments)
{
    auto file = openSession(arguments);
    if (!file)
        return failure(file);
    const Evidence evidence = resurveyIfPossible(*file);
    const Plan plan = file->session.plan(Catalog::builtIn());
    const QList<Check> checks = runChecks(plan, evidence);
    const bool blocked = !openBlockers(checks, file->session).isEmpty();
    if (arguments.isSet("json")) {
        printJson({{"checks", json::write(checks)}, {"despite", json::write(file->session.despite)}});
    } else {
        printChecks(checks, plan, file->session.despite);
        if (!blocked)
            print(Tr::tr("Nothing blocks the build of PyTorch %1.").arg(plan.version.text()));
    }
    return problemIf(blocked);
}

Outcome script(const Arguments& arguments)
{
    return openSession(arguments).map([](const SessionFile& file) {
        printRaw(renderScript(file.session.plan(Catalog::builtIn())).toUtf8());
        return Exit::Fine;
    });
}

} // namespace kiln::cli
