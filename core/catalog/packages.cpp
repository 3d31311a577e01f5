#include "core/catalog/packages.h"

namespace kiln {

Version PackageSpec::versionFor(const Version& torch) const
{
    if (versions.contains(torch))
        return versions[torch];
    Version nearest = versions.first();
    for (const auto& [release, version] : versions.asKeyValueRange()) {
        if (release.first(2) <= torch.first(2))
            nearest = version;
    }
    return nearest;
}

QStringList PackageSpec::checkNames() const
{
    QStringList names{versionCheck()};
    for (const PackageCheck& check : checks)
        names << check.name;
    return names;
}

} // namespace kiln
