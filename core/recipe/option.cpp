#include "core/recipe/option.h"

#include "core/base/lists.h"
#include "core/recipe/customvalues.h"
#include "core/recipe/optiontable.h"

#include <algorithm>
#include <map>
#include <mutex>

namespace kiln {

/// Variables that say where the system's NCCL is refine `--nccl system`, which would otherwise remove them.
static void keepNcclLocation(QList<Edit>& edits)
{
    const auto choice =
        std::find_if(edits.rbegin(), edits.rend(), [](const Edit& edit) { return edit.option == u"nccl"; });
    if (choice == edits.rend() || choice->value != u"system")
        return;
    std::stable_partition(edits.begin(), choice.base(), [](const Edit& edit) {
        return !ncclLocationVariables().contains(edit.value.section(u'=', 0, 0));
    });
}

const QList<Option>& recipeOptions(const Catalog& catalog)
{
    // Kept, since the solver edits a recipe hundreds of times for each keystroke.
    static std::mutex mutex;
    static auto* const tables = new std::map<QString, QList<Option>>;
    const std::scoped_lock lock(mutex);
    QList<Option>& options = (*tables)[catalog.digest];
    if (options.isEmpty())
        options = optionTable(catalog);
    return options;
}

const Option* findOption(const QString& name, const Catalog& catalog)
{
    return findBy(recipeOptions(catalog), &Option::name, name);
}

QStringList optionNames(const Catalog& catalog)
{
    return membersOf(recipeOptions(catalog), &Option::name);
}

QList<Edit> inOrderOfEffect(QList<Edit> typed, const Catalog& catalog)
{
    const QList<Option>& options = recipeOptions(catalog);
    for (const Option& option : options) {
        const auto isFollowed = [&](const Edit& edit) { return option.follows.contains(edit.option); };
        const auto afterLast = std::find_if(typed.rbegin(), typed.rend(), isFollowed).base();
        std::stable_partition(typed.begin(), afterLast, [&](const Edit& edit) { return edit.option != option.name; });
    }
    keepNcclLocation(typed);
    return typed;
}

} // namespace kiln
