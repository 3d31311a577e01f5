#pragma once

#include "core/base/result.h"

#include <QStringList>

namespace kiln {

struct Plan;

/// The script's steps, in order. All that is fetched comes before anything is compiled.
QStringList stepsOf(const Plan& plan);

Result<> requireStep(const Plan& plan, const QString& step);

} // namespace kiln
