#include "core/target/prompter.h"

#include <atomic>

namespace kiln {

static std::atomic<std::shared_ptr<Prompter>>& currentPrompter()
{
    static std::atomic<std::shared_ptr<Prompter>> prompter;
    return prompter;
}

void Prompter::install(std::shared_ptr<Prompter> prompter)
{
    currentPrompter() = std::move(prompter);
}

std::shared_ptr<Prompter> Prompter::installed()
{
    return currentPrompter();
}

} // namespace kiln
