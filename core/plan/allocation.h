#pragma once

#include <QMap>
#include <QStringList>

namespace kiln {

struct Catalog;
struct Machine;
struct Plan;
struct Slurm;

/// Returns the completed request, and puts its cores and memory in place of the node's.
QMap<QString, QString> allocate(Machine& machine, const Slurm& slurm, const Catalog& catalog);

/// For sbatch. Empty for a build that is no job.
QStringList slurmOptions(const Plan& plan);

} // namespace kiln
