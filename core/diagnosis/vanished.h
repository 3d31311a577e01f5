#pragma once

#include "core/diagnosis/finding.h"
#include "core/run/status.h"

namespace kiln {

/// Adds why a build ended without a word, from what its machine shows, after any cause that its log
/// names. The new finding points at the log's last line.
void explainVanishing(QList<Finding>& findings, const Aftermath& aftermath, qint64 lastLine, const RuleSet& rules);

/// A kill that the log does not explain is not blamed on memory if the machine has counted no such kill.
void explainKills(QList<Finding>& findings, const Aftermath& aftermath, const RuleSet& rules);

} // namespace kiln
