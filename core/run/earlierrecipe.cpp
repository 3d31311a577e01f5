#include "core/run/earlierrecipe.h"

#include "core/base/tr.h"
#include "core/plan/identity.h"

namespace kiln {

QString earlierRecipeNotice(const RunStatus& status, const Plan& plan)
{
    if (status.recipeId.isEmpty() || status.recipeId == recipeIdOf(plan))
        return {};
    return status.wheels().isEmpty()
               ? Tr::tr("This build is from an earlier recipe. Build again to apply your changes.")
               : Tr::tr("The wheel is from an earlier recipe. Build again to apply your changes.");
}

} // namespace kiln
