#pragma once

#include <string_view>

namespace kiln {

/// Whether the step runs a ninja whose count is the step's progress.
bool isCompileStep(std::string_view name);

/// Ninja's count for this run. A resumed build counts only what is left.
struct Progress {
    int done = 0;
    int total = 0;
    /// A ninja that runs meanwhile only downloads something.
    bool isConfiguring = false;

    /// Takes "[n/N] " from the start of a line, also when pip has indented it.
    void read(std::string_view line);

    static void fields(auto& self, auto&& field)
    {
        field("done", self.done);
        field("total", self.total);
    }
};

} // namespace kiln
