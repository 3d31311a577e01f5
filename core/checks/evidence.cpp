#include "core/checks/evidence.h"

#include "core/machine/probe.h"
#include "core/plan/plan.h"
#include "core/target/records.h"

namespace kiln {

QStringList evidenceQuestion(const Plan& plan)
{
    return {plan.sourceFolder};
}

Result<Evidence> gatherEvidence(const Target& target, const Plan& plan, const std::stop_token& stop)
{
    Evidence evidence;
    if (!plan.sourceUrl.isEmpty())
        return evidence;
    const auto output = target.run({probeScript("source"), {plan.sourceFolder}}, stop);
    if (!output)
        return failure(output);
    Records records;
    records.add(output->out);
    if (records.has("examined"))
        evidence.source = {records.has("folder"), records.has("build-files"), Version(records.field("version").trimmed())};
    return evidence;
}

} // namespace kiln
