#pragma once

#include <QStringList>

#include <optional>

namespace kiln {

/// Splits a command as a shell would, by spaces, quotes and backslashes. Nothing is expanded but a
/// leading "~/". Gives nothing for an empty command or an unclosed quote.
std::optional<QStringList> splitWords(const QString& command, const QString& home);

} // namespace kiln
