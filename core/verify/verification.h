#pragma once

#include "core/diagnosis/finding.h"
#include "core/plan/expectations.h"
#include "core/run/status.h"
#include "core/target/target.h"

namespace kiln {

/// Checks that ran outside a build.
struct VerificationReport {
    QList<Verification> checks;
    /// What their output says of the failures.
    QList<Finding> findings;

    bool hasFailure() const;
    /// Null for one that did not run.
    const Verification* check(QStringView name) const;
};

/// Blocks. An error means that the checks could not be started.
Result<VerificationReport> runVerification(const Target& target, const QString& python,
                                           const Expectations& expectations, const std::stop_token& stop = {});

QList<Finding> diagnoseText(const QByteArray& log);

} // namespace kiln
