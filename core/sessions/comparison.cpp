#include "core/sessions/comparison.h"

#include "core/base/text.h"
#include "core/recipe/difference.h"

namespace kiln {
namespace {

using Traits = QMap<QString, QString>;

Traits machineTraits(const Session& session, const Plan& plan)
{
    const Toolchain& tools = plan.toolchain;
    Traits traits{{"target", session.target.prettyName()},
                  {"python", tools.python.version.text()},
                  {"compiler", QString(tools.compiler.family + u' ' + tools.compiler.version.text()).trimmed()}};
    for (const QString& fact : QStringList{"os", "arch", "cores", "memory", "gpu", "l4t"})
        traits.insert(fact, plan.hosts.build.text(fact));
    if (plan.usesCuda())
        traits.insert("cuda", tools.toolkit.version.text());
    if (plan.usesCudnn())
        traits.insert("cudnn", tools.cudnn.version.text());
    return traits;
}

Traits optionTraits(const Plan& plan)
{
    Traits traits;
    for (const Edit& edit : editsBetween({}, plan.recipe, *plan.catalog)) {
        if (edit.option == u"set" || edit.option == u"work-dir")
            continue;
        // Two patches of one name may differ.
        const QString value = edit.option == u"patch" ? QString("%1 (%2)").arg(edit.value.section(u'\n', 0, 0),
                                                                               sha256(edit.value.toUtf8()).left(8))
                                                      : edit.value;
        QString& listed = traits["--" + edit.option];
        listed += (listed.isEmpty() ? QString() : ", ") + value;
    }
    return traits;
}

Traits variableTraits(const Plan& plan)
{
    Traits traits;
    for (const auto& [name, setting] : plan.environment.settings.asKeyValueRange()) {
        traits.insert(name, QString(setting.value)
                                .replace(plan.hosts.build.expandHome(plan.recipe.workFolder), "$WORK")
                                .replace(plan.recipe.workFolder, "$WORK"));
    }
    return traits;
}

QList<Difference> differencesOf(const Traits& first, const Traits& second)
{
    Traits both = first;
    both.insert(second);
    QList<Difference> differences;
    for (const QString& name : both.keys()) {
        if (first[name] != second[name])
            differences << Difference{name, first[name], second[name]};
    }
    return differences;
}

} // namespace

QStringList Difference::prettyCells() const
{
    const auto cell = [](const QString& value) { return value.isEmpty() ? QString("–") : value; };
    return {name, cell(first), cell(second)};
}

QList<Difference> compareSessions(const Session& first, const Session& second, const Catalog& catalog)
{
    const Plan one = first.plan(catalog);
    const Plan other = second.plan(catalog);
    return differencesOf(machineTraits(first, one), machineTraits(second, other)) +
           differencesOf(optionTraits(one), optionTraits(other)) +
           differencesOf(variableTraits(one), variableTraits(other));
}

} // namespace kiln
