#pragma once

#include <QStringConverter>

#include <optional>
#include <string>
#include <string_view>

namespace kiln {

/// Appends a line as UTF-8. Each line is judged alone, since one log holds the output of many programs.
void appendAsUtf8(std::string_view line, std::string& out);

/// UTF-16 or UTF-32, for a log that begins like this. Nothing for one that is read line by line.
std::optional<QStringConverter::Encoding> wideEncodingOf(const QByteArray& start);

} // namespace kiln
