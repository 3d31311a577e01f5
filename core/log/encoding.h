#pragma once

#include <string>
#include <string_view>

namespace kiln {

/// Appends a line that is UTF-8, or GBK, or neither. Each line is judged alone, since one log
/// holds the output of many programs. A byte that makes no sense is dropped.
void appendAsUtf8(std::string_view line, std::string& out);

} // namespace kiln
