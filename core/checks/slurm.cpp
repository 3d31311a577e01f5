#include "core/base/text.h"
#include "core/checks/topics.h"
#include "core/plan/estimate.h"
#include "core/recipe/placement.h"

namespace kiln {

void checkSlurm(const Plan& plan, const Evidence& evidence, QList<Check>& checks)
{
    if (!evidence.moduleFailure.isEmpty())
        checks << blocker("module-not-loaded", Tr::tr("The modules do not load: %1").arg(evidence.moduleFailure), {},
                          {{"list-modules", Tr::tr("Look up their names"), {}, {"module avail"}}});
    if (!plan.recipe.slurm.isOn) {
        if (plan.hosts.build.version("slurm") && !plan.hosts.build.facts["cores"].source.startsWith("SLURM"))
            checks << note("slurm-offer",
                           Tr::tr("This machine has Slurm. On a login node, a long build is likely to be killed."),
                           {{"use-slurm", Tr::tr("Build as a Slurm job"), {{"slurm", "1"}}}});
        return;
    }
    if (plan.hosts.build.isAbsent("slurm"))
        checks << blocker("slurm-missing", Tr::tr("A Slurm job requires an sbatch that knows its cluster; found none."),
                          {}, {{"no-slurm", Tr::tr("Build on the machine itself"), {{"slurm", "0"}}}});
    if (matchesWhole("/(tmp|var/tmp|dev/shm|local)(/.*)?", plan.recipe.workFolder))
        checks << warning("slurm-folder-not-shared",
                          Tr::tr("The job's node has to see %1, which is usually on one node's own disk.")
                              .arg(plan.recipe.workFolder));
    const qint64 limit = slurmSeconds(plan.hosts.allocation.value("time"));
    if (limit > 0 && limit < estimate(plan).seconds.least)
        checks << note(
            "slurm-time-short",
            Tr::tr("The build is likely to outlast the job's %1. It can be resubmitted, and goes on where it was.")
                .arg(durationText(limit)));
    if (plan.hosts.run.isAbsent("gpu") && plan.isForThisMachine() && !plan.usesCuda() &&
        !plan.recipe.torch().variables.contains("USE_CUDA") && plan.goal->id != u"cpu-only")
        checks << warning("slurm-gpus-unknown",
                          Tr::tr("The login node has no GPU, so this build is for the CPU. For the cluster's GPUs, "
                                 "name them as the destination's, or ask for one by its type."));
}

} // namespace kiln
