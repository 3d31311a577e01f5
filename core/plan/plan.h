#pragma once

#include "core/catalog/catalog.h"
#include "core/plan/toolchain.h"
#include "core/recipe/recipe.h"

namespace kiln {

/// One variable of the build.
struct Setting {
    QString value;
    /// Why TorchKiln chose it. Empty when the user did.
    QString reason;
};

/// Everything that follows from a machine, the catalogue and a recipe. Checks and the script read it.
struct Plan {
    const Catalog* catalog = nullptr;
    Machine machine;
    Recipe recipe;

    Version version;
    const ReleaseLine* line = nullptr;
    Toolchain toolchain;
    QString workFolder;
    QString sourceFolder;
    /// Both empty for a folder that exists.
    QString sourceUrl;
    QString sourceRef;
    QString python;
    QStringList requirements;
    /// What TorchKiln would set if the user had not, and what the build gets.
    QMap<QString, Setting> defaults;
    QMap<QString, Setting> settings;
    /// Folders that go before the PATH.
    QStringList pathFolders;

    QString value(const QString& name) const { return settings.value(name).value; }
    /// Whether PyTorch will see the switch as on, counting its default and the switches it needs.
    bool isOn(const QString& name) const;
    /// Whether the user's own choice turned it on.
    bool isRequested(const QString& name) const;
    /// CUDA is on by a choice or a default of ours, not merely because PyTorch would look for it.
    bool usesCuda() const { return value("USE_CUDA") == u"1"; }
};

/// A pure function. The catalogue must outlive the plan.
Plan makePlan(const Machine& machine, const Catalog& catalog, const Recipe& recipe);

/// How many compilers the machine's cores and memory allow. Zero if neither is known.
int affordableJobs(const Machine& machine, bool withCuda);

/// A pip requirement for the versions in a range.
QString requirementFor(const QString& package, const VersionRange& range);

} // namespace kiln
