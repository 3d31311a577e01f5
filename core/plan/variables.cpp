#include "core/plan/variables.h"

#include "core/base/tr.h"

namespace kiln {

const PackagePlan* packageOwning(const QString& variable, const Configuration& plan)
{
    const Flag* flag = plan.catalog->flag(variable);
    return flag ? plan.packages.extension(flag->package) : nullptr;
}

QMap<QString, Setting> packageDefaults(const PackagePlan& package, const Configuration& plan)
{
    const PackageSpec& spec = *package.spec;
    QMap<QString, Setting> defaults;
    const bool isRelease = package.source.ref.isEmpty() || package.source.ref == package.version.tag();
    if (isRelease && !spec.versionVariable.isEmpty())
        defaults.insert(spec.versionVariable,
                        {package.version.text(), Tr::tr("Otherwise %1 calls itself an alpha.").arg(spec.name)});
    for (const PackageDefault& entry : spec.defaults) {
        if (!entry.isForCuda || plan.usesCuda())
            defaults.insert(entry.name, {entry.value, entry.reason});
    }
    return defaults;
}

QMap<QString, Setting> torchVariables(const Configuration& plan)
{
    QMap<QString, Setting> variables;
    for (const auto& [name, setting] : plan.environment.settings.asKeyValueRange()) {
        if (!packageOwning(name, plan))
            variables.insert(name, setting);
    }
    return variables;
}

QMap<QString, Setting> packageVariables(const PackagePlan& package, const Configuration& plan)
{
    QMap<QString, Setting> variables = packageDefaults(package, plan);
    for (const QString& name : variables.keys()) {
        if (packageOwning(name, plan) == &package)
            variables.remove(name);
    }
    for (const auto& [name, setting] : plan.environment.settings.asKeyValueRange()) {
        if (packageOwning(name, plan) == &package)
            variables.insert(name, setting);
    }
    return variables;
}

bool isPathValue(const QString& name, const Setting& setting, const Catalog& catalog)
{
    const Flag* flag = catalog.flag(name);
    return !setting.reason.isEmpty() || (flag && (flag->type == FlagType::Path || flag->type == FlagType::File));
}

QStringList cmakeCacheEntries(const Configuration& plan)
{
    QStringList entries;
    // NNPACK would download six while CMake runs, although the environment has it.
    if (plan.hasCompleteDefaults())
        entries << "PYTHON_SIX_SOURCE_DIR=.";
    for (const Flag& flag : plan.catalog->flags) {
        if (flag.cacheOnly && plan.environment.settings.contains(flag.name))
            entries << flag.name + u'=' + plan.value(flag.name);
    }
    return entries;
}

} // namespace kiln
