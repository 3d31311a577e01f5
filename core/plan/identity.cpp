#include "core/plan/identity.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/plan/changes.h"
#include "core/plan/patches.h"

namespace kiln {

QString recipeIdOf(const Plan& plan)
{
    const Recipe& recipe = plan.recipe;
    QStringList parts{plan.version.text(),
                      originOf(plan),
                      originOf(plan.vision.value_or(Companion())),
                      originOf(plan.nccl.value_or(Companion())),
                      plan.python,
                      QString::number(int(recipe.buildsTorch)),
                      QString::number(int(recipe.output == OutputKind::Develop))};
    parts << patchWords(plan) << recipe.pipPackages << recipe.condaPackages << recipe.modules;
    for (const auto& [name, version] : plan.provided.asKeyValueRange()) {
        if (name != u"git" && name != u"ccache")
            parts << name + u'=' + version.text();
    }
    for (const auto& [name, setting] : plan.settings.asKeyValueRange()) {
        if (const Flag* flag = plan.catalog->flag(name); !flag || flag->redo != Redo::Nothing || flag->isForVision())
            parts << name + u'=' + setting.value;
    }
    return sha256(parts.join(u'\n').toUtf8()).left(16);
}

} // namespace kiln
