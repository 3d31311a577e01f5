#include "core/recipe/difference.h"

#include "core/recipe/option.h"

namespace kiln {
namespace {

QList<Edit> editsOf(const Option& option, const Recipe& from, const Recipe& to)
{
    if (option.value.edits)
        return option.value.edits(from, to);
    if (option.valuesIn(from) == option.valuesIn(to))
        return {};
    return {{option.name, option.textIn(to)}};
}

} // namespace

QList<Edit> editsBetween(Recipe from, const Recipe& to, const Catalog& catalog)
{
    const QList<Option>& options = recipeOptions(catalog);
    QList<Edit> edits;
    for (const Option& option : options) {
        for (const Edit& edit : editsOf(option, from, to)) {
            // Each edit is applied, since it may change what later options have to do.
            if (Recipe changed = from; findOption(edit.option, catalog)->value.set(changed, edit, catalog))
                from = changed;
            edits << edit;
        }
    }
    // A release branch in --ref also sets the release.
    if (to.torch().version && from.torch().version != to.torch().version)
        edits << Edit{"torch", to.torch().version.text()};
    return edits;
}

} // namespace kiln
