#pragma once

#include <QStringList>

namespace kiln {

struct Plan;

/// For a Slurm job: completes the request, and puts its cores and memory in place of the node's.
void allocate(Plan& plan);

/// For sbatch. Empty for a build that is no job.
QStringList slurmOptions(const Plan& plan);

} // namespace kiln
