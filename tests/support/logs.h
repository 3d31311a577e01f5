#pragma once

#include "core/diagnosis/scanner.h"

namespace kiln::test {

QList<Finding> findingsIn(const QByteArray& log, const RuleSet& rules = RuleSet::builtIn());
/// Each finding as "kind:line", with spaces between them.
QString summaryOf(const QList<Finding>& findings);

} // namespace kiln::test
