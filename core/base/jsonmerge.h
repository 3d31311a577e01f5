#pragma once

#include <QJsonValue>

namespace kiln::json {

/// What became of `base` in `theirs`, with the changes from `base` to `ours` made on top. So `theirs`
/// keeps all that we never knew of or never touched, at any depth. Where both changed one value, ours wins.
QJsonValue merged(const QJsonValue& base, const QJsonValue& ours, const QJsonValue& theirs);

} // namespace kiln::json
