#include "core/checks/checks.h"

#include "core/base/tr.h"
#include "core/plan/plan.h"

#include <algorithm>

namespace kiln {
namespace {

void checkSource(const Plan& plan, const Evidence& evidence, QList<Check>& checks)
{
    const Fix clone{"clone-source", Tr::tr("Clone the release instead"), {{"source", {}}}};
    if (!plan.sourceUrl.isEmpty() && plan.machine.isAbsent("git"))
        checks << Check{"git-missing", Severity::Blocker, Tr::tr("Cloning needs git, and the machine has none.")};
    if (!evidence.source)
        return;
    if (!evidence.source->hasBuildFiles) {
        checks << Check{"source-missing", Severity::Blocker,
                        Tr::tr("%1 is no PyTorch source folder.").arg(plan.sourceFolder), {clone}};
    }
}

} // namespace

QList<Check> runChecks(const Plan& plan, const Evidence& evidence)
{
    QList<Check> checks;
    checkSource(plan, evidence, checks);
    std::ranges::stable_sort(checks, {}, &Check::severity);
    return checks;
}

QString prettySeverity(Severity severity)
{
    return QStringList{Tr::tr("Blocker"), Tr::tr("Warning"), Tr::tr("Note")}.at(static_cast<int>(severity));
}

} // namespace kiln
