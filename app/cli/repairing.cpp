#include "app/cli/console.h"
#include "app/cli/printing.h"
#include "app/cli/sessions.h"
#include "core/base/files.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/checks/verdicts.h"
#include "core/diagnosis/remedies.h"
#include "core/session/monitor.h"

#include "core/base/lists.h"
#include <QCommandLineParser>
#include <QFile>

namespace kiln::cli {
namespace {

/// Those for the last failure first, then those of the checks.
QList<Fix> fixesOnOffer(SessionFile& file)
{
    const Evidence evidence = resurveyIfPossible(file);
    const Plan plan = file.session.plan(Catalog::builtIn());
    const BuildReport report = BuildMonitor(file).catchUp();
    QList<Fix> all;
    if (report.status.state != RunState::Succeeded) {
        for (const Finding& finding : report.findings)
            all << fixesFor(finding, plan);
    }
    if (const auto combination = findCombination(plan))
        all << *combination;
    for (const Check& check : checksOf(file.session, plan, evidence))
        all << check.fixes;
    QList<Fix> distinct;
    for (const Fix& fix : all) {
        if (!findBy(distinct, &Fix::id, fix.id))
            distinct << fix;
    }
    return distinct;
}

} // namespace

Outcome diagnose(const Arguments& arguments)
{
    const QString path = arguments.positionalArguments().first();
    QFile log(path);
    if (!(path == u"-" ? log.open(stdin, QIODevice::ReadOnly) : log.open(QIODevice::ReadOnly)))
        return tl::unexpected(unreadable(log));
    LogScanner scanner;
    while (scanner.feed(log, mebibyte))
        scanner.takeLineEnds();
    scanner.finish();
    if (arguments.isSet("json"))
        printJson({{"findings", findingsJson(scanner.findings(), nullptr)}});
    else if (scanner.findings().isEmpty())
        print(Tr::tr("No known failure was found."));
    else
        printFindings(scanner.findings(), nullptr);
    return problemIf(!scanner.findings().isEmpty());
}

Outcome fix(const Arguments& arguments)
{
    auto file = openSession(arguments);
    if (!file)
        return failure(file);
    const QList<Fix> fixes = fixesOnOffer(*file);
    const Plan plan = file->session.plan(Catalog::builtIn());
    const QString id = arguments.positionalArguments().value(1);
    if (id.isEmpty()) {
        if (arguments.isSet("json"))
            printJson({{"fixes", json::write(fixes)}});
        else if (fixes.isEmpty())
            print(Tr::tr("No fix is on offer."));
        else
            printFixes(fixes, &plan);
        return Exit::Fine;
    }
    const Fix* chosen = findBy(fixes, &Fix::id, id);
    if (!chosen) {
        return failure("usage", Tr::tr("The fix \"%1\" is not on offer.").arg(id),
                       Tr::tr("`torchkiln-cli fix SESSION` lists those that are."));
    }
    if (!chosen->isAutomatic()) {
        printFixes({*chosen}, &plan);
        return failure("manual-fix", Tr::tr("This fix is for you to carry out."), Tr::tr("Then build again."));
    }
    return file->session.edit(chosen->edits, Catalog::builtIn()).and_then([&] { return saveSession(*file); }).map([&] {
        printFixes({*chosen}, &plan);
        print(Tr::tr("Applied. `torchkiln-cli build` goes on from here."));
        return Exit::Fine;
    });
}

} // namespace kiln::cli
