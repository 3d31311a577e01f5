#pragma once

#include "core/base/result.h"

#include <QVariant>

// What this user likes, as opposed to what a build needs. None of it is in a session.

namespace kiln {

QVariant preference(const QString& key);
Result<> setPreference(const QString& key, const QVariant& value);

} // namespace kiln
