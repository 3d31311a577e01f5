#pragma once

#include "core/catalog/catalog.h"
#include "core/plan/tree.h"
#include "core/recipe/recipe.h"

#include <optional>

namespace kiln {

/// A source tree on the build machine.
struct Checkout {
    QString folder;
    /// Both empty for a folder that exists.
    QString url;
    QString ref;

    /// The folder, or else the repository and its ref.
    QString origin() const { return url.isEmpty() ? folder : url + u' ' + ref; }
};

struct PackagePlan {
    /// Null for a fork's NCCL whose ref does not tell.
    Version version;
    Checkout source;
    /// Null for torch and NCCL, which have their own steps.
    const PackageSpec* spec = nullptr;
};

/// What is built, in which version and from which source.
struct Packages {
    PackagePlan torch;
    /// What the catalogue, or else the source tree, says about torch's release.
    ReleaseLine line;
    std::optional<PackagePlan> nccl;
    /// Those that are built against torch, in the catalogue's order.
    QList<PackagePlan> extensions;

    const PackagePlan* extension(QStringView name) const;
    /// Names torch's source, for the limits that were read from it.
    QString sourceKey() const;
};

/// `installedTorch` is the release to build against, for a recipe that does not build torch.
Packages planPackages(const Recipe& recipe, const Catalog& catalog, const TreeLimits& tree,
                      const Version& installedTorch = {});

} // namespace kiln
