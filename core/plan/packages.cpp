#include "core/plan/packages.h"

#include "core/base/text.h"

namespace kiln {
namespace {

Checkout withDefaults(const Source& source, Checkout usual)
{
    if (!source.folder.isEmpty())
        return {source.folder};
    if (!source.url.isEmpty())
        usual.url = source.url;
    if (!source.ref.isEmpty())
        usual.ref = source.ref;
    return usual;
}

PackagePlan planTorch(const Recipe& recipe, const Catalog& catalog)
{
    const Package& torch = recipe.torch();
    const Version version = torch.version ? torch.version : catalog.lines.last().releases.last();
    Checkout usual{recipe.workFolder + "/pytorch", catalog.upstreamUrl, version.tag()};
    if (torch.source.isArchive && torch.source.ref.isEmpty())
        usual.url = QString(catalog.archiveUrl).replace("{}", version.tag());
    return {version, withDefaults(torch.source, usual)};
}

} // namespace

const PackagePlan* Packages::extension(QStringView name) const
{
    for (const PackagePlan& package : extensions) {
        if (package.spec->name == name)
            return &package;
    }
    return nullptr;
}

QString Packages::sourceKey() const
{
    return QStringList{torch.version.text(), torch.source.folder, torch.source.url, torch.source.ref}.join(u' ');
}

Packages planPackages(const Recipe& recipe, const Catalog& catalog, const TreeLimits& tree,
                      const Version& installedTorch)
{
    Packages packages{planTorch(recipe, catalog)};
    packages.line = catalog.lineOf(packages.torch.version);
    if (tree.source == packages.sourceKey())
        tree.applyTo(packages.line);
    if (installedTorch) {
        packages.torch.version = installedTorch;
        packages.line = catalog.lineOf(installedTorch);
    }
    if (const Package* nccl = recipe.package(u"nccl")) {
        packages.nccl = {Version(captured(R"(^v(2\.\d+\.\d+)-\d+$)", nccl->source.ref)),
                         withDefaults(nccl->source, {recipe.workFolder + "/nccl", catalog.ncclUrl, "HEAD"})};
    }
    for (const PackageSpec& spec : catalog.packages) {
        if (const Package* chosen = recipe.package(spec.name)) {
            const Version version = chosen->version ? chosen->version : spec.versionFor(packages.torch.version);
            const Checkout usual{recipe.workFolder + u'/' + spec.shortName, spec.url, version.tag()};
            packages.extensions << PackagePlan{version, withDefaults(chosen->source, usual), &spec};
        }
    }
    return packages;
}

} // namespace kiln
