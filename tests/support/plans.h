#pragma once

#include "core/checks/checks.h"
#include "core/session/session.h"

namespace kiln::test {

/// A session for a described machine. Facts are "id=value" with spaces between them.
Session described(const QString& facts, const QList<Edit>& edits = {});
Plan planFor(const QString& facts, const QList<Edit>& edits = {});
/// The plan after a fix.
Plan fixed(const Plan& plan, const Fix& fix);

/// Throws if the plan has no such check.
Check checkOf(const Plan& plan, const QString& id, const Evidence& evidence = {});
QStringList blockersOf(const Plan& plan, const Evidence& evidence = {});
QStringList warningsOf(const Plan& plan, const Evidence& evidence = {});

QStringList idsOf(const QList<Fix>& fixes);
QStringList idsOf(const QList<Check>& checks, Severity severity);

} // namespace kiln::test
