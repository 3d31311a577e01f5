#pragma once

#include "core/checks/checks.h"
#include "core/diagnosis/scanner.h"
#include "core/run/status.h"

#include <QJsonArray>

namespace kiln::cli {

/// With a plan, each fix also shows what it would change.
void printFixes(const QList<Fix>& fixes, const Plan* plan);
void printChecks(const QList<Check>& checks, const Plan& plan, const QStringList& overridden);

/// Without a plan, the fixes are the general ones.
void printFindings(const QList<Finding>& findings, const Plan* plan);
QJsonArray findingsJson(const QList<Finding>& findings, const Plan* plan);

void printResult(const RunStatus& status);

} // namespace kiln::cli
