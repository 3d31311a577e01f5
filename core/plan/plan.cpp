#include "core/plan/plan.h"

#include "core/plan/defaults.h"

#include <algorithm>

namespace kiln {
namespace {

void placeSource(Plan& plan)
{
    const Source& source = plan.recipe.torch().source;
    plan.workFolder = plan.recipe.workFolder;
    plan.sourceFolder = source.folder;
    if (source.folder.isEmpty()) {
        plan.sourceFolder = plan.workFolder + "/pytorch";
        plan.sourceUrl = source.url.isEmpty() ? plan.catalog->upstreamUrl : source.url;
        plan.sourceRef = source.ref.isEmpty() ? u'v' + plan.version.text() : source.ref;
    }
}

} // namespace

bool Plan::isOn(const QString& name) const
{
    const Flag* flag = catalog->flag(name);
    const QString effective = settings.contains(name) || !flag ? value(name) : flag->upstreamDefault;
    return parseSwitch(effective).value_or(false) &&
           (!flag || std::ranges::all_of(flag->needs, [this](const QString& needed) { return isOn(needed); }));
}

bool Plan::isRequested(const QString& name) const
{
    return parseSwitch(recipe.torch().variables.value(name)).value_or(false);
}

QString requirementFor(const QString& package, const VersionRange& range)
{
    if (range.oldest && range.oldest == range.newest && range.newest.length() == 3)
        return package + "==" + range.oldest.text();
    QStringList limits;
    if (range.oldest)
        limits << ">=" + range.oldest.text();
    if (const int length = range.newest.length(); length > 0) {
        const QString head = length > 1 ? range.newest.first(length - 1).text() + u'.' : QString();
        limits << u'<' + head + QString::number(range.newest.part(length - 1) + 1);
    }
    return package + limits.join(u',');
}

Plan makePlan(const Machine& machine, const Catalog& catalog, const Recipe& recipe)
{
    Plan plan{&catalog, machine, recipe};
    plan.version = recipe.torch().version ? recipe.torch().version : catalog.lines.last().releases.last();
    plan.line = &catalog.lineOf(plan.version);
    plan.toolchain = chooseToolchain(machine, recipe, *plan.line);
    placeSource(plan);
    plan.python = plan.toolchain.python.path.isEmpty() ? "python3" : plan.toolchain.python.path;
    plan.requirements = plan.line->requirements;
    plan.requirements << requirementFor("numpy", plan.line->numpy) << requirementFor("setuptools", plan.line->setuptools);

    for (const auto& [name, value] : recipe.torch().variables.asKeyValueRange()) {
        const Flag* flag = catalog.flag(name);
        if (!value.isEmpty() && !(flag && flag->omitWhenOff && value == u"0"))
            plan.settings.insert(name, {value, {}});
    }
    addDefaults(plan);
    return plan;
}

} // namespace kiln
