#pragma once

#include "core/catalog/catalog.h"
#include "core/plan/kept.h"
#include "core/plan/toolchain.h"
#include "core/plan/tree.h"
#include "core/recipe/architectures.h"
#include "core/recipe/edit.h"

namespace kiln {

/// One variable of the build.
struct Setting {
    QString value;
    /// Why TorchKiln chose it. Empty when the user did.
    QString reason;
};

/// torchvision or NCCL, as it will be built.
struct Companion {
    /// Null for a fork's NCCL whose ref does not tell.
    Version version;
    QString folder;
    /// Both empty for a folder that exists.
    QString url;
    QString ref;
};

/// Something that the defaults download, so that the result has what the official wheel has.
struct Download {
    /// Its name under `provide`; or "mkl" or "triton", which pip brings.
    QString name;
    QString title;
    /// The option that does without it, as typed on the command line.
    QString offSwitch;
};

/// Everything that follows from a machine, the catalogue and a recipe. Checks and the script read it.
struct Plan {
    const Catalog* catalog = nullptr;
    /// As it was found, which on a cluster is the login node.
    Machine found;
    Recipe recipe;
    TreeLimits tree;
    KeptToolchain kept;

    /// What the build gets of it.
    Machine machine;
    /// What is known of the machine that the wheel is for: the destination, or else the builder.
    Machine runner;
    /// The recipe's request to Slurm, with TorchKiln's choices for what it leaves out.
    QMap<QString, QString> allocation;

    Version version;
    ReleaseLine line;
    const Goal* goal = nullptr;
    /// What is installed in the build directory: the recipe's choices, and the defaults'.
    QMap<QString, Version> provided;
    QList<Download> downloads;
    bool withTriton = false;
    Toolchain toolchain;
    QString workFolder;
    QString sourceFolder;
    /// Both empty for a folder that exists.
    QString sourceUrl;
    QString sourceRef;
    std::optional<Companion> vision;
    std::optional<Companion> nccl;
    QString python;
    QStringList requirements;
    /// For where the machine's CMake does not fit. Empty if the requirements name one.
    QString cmakeRequirement;
    /// What TorchKiln would set if the user had not, and what the build gets.
    QMap<QString, Setting> defaults;
    QMap<QString, Setting> settings;
    /// Folders that go first for programs, for the loader, and for CMake's searches.
    QStringList pathFolders;
    QStringList libraryFolders;
    QStringList prefixFolders;

    /// The plan after these edits; nothing if they are not valid.
    std::optional<Plan> after(const QList<Edit>& edits) const;
    Plan forRelease(const Version& release) const;

    QString value(const QString& name) const { return settings.value(name).value; }
    /// Where "NCCL" or "CUDNN" is linked from, if the variables say.
    QString libraryFolderOf(const QString& prefix) const;
    /// Whether PyTorch will see the switch as on, counting its default and the switches it needs.
    bool isOn(const QString& name) const;
    /// Whether the user's own choice turned it on.
    bool isRequested(const QString& name) const;
    /// CUDA is on by a choice or a default of ours, not merely because PyTorch would look for it.
    bool usesCuda() const { return value("USE_CUDA") == u"1"; }
    bool usesRocm() const { return isRequested("USE_ROCM"); }
    bool usesXpu() const { return isRequested("USE_XPU"); }
    bool isCpuOnly() const { return value("USE_CUDA") == u"0" && !usesRocm() && !usesXpu(); }
    bool hasCompleteDefaults() const { return recipe.defaults == Defaults::Complete; }
    bool usesCudnn() const { return usesCuda() && isOn("USE_CUDNN"); }
    bool usesSystemNccl() const { return usesCuda() && isOn("USE_SYSTEM_NCCL"); }
    bool buildsNccl() const { return nccl && recipe.buildsTorch && usesSystemNccl(); }
    bool isJetson() const { return bool(l4t()); }
    Version l4t() const { return runner.version("l4t") ? runner.version("l4t") : machine.version("l4t"); }
    /// Most machines are, so an unknown one is taken for that.
    bool mayBeX86() const
    {
        return !isJetson() && (machine.text("arch").isEmpty() || machine.text("arch") == u"x86_64");
    }
    /// "x86_64", "aarch64", "arm32" and so on.
    QString cpuFamily() const;
    bool hasDestination() const { return !recipe.destination.isEmpty(); }
    bool isForThisMachine() const { return goal->id != u"other-machine" && !hasDestination(); }
    /// False for a wheel that is meant for another machine, of which nothing has been said.
    bool knowsRunner() const { return isForThisMachine() || hasDestination(); }
    QList<Architecture> architectures() const { return parseArchitectures(value("TORCH_CUDA_ARCH_LIST")); }
    /// The lowest compute capability that the build is for. Null if none is known.
    Version oldestGpu() const;
    /// torchvision has a build of its own, which takes no launcher.
    bool isGoverned() const { return recipe.isGoverned && recipe.buildsTorch; }
    /// The MAX_JOBS that the user has set, or zero.
    int jobCap() const { return recipe.torch().variables.value("MAX_JOBS").toInt(); }
    /// How many compilers run at once with no governor. Left to itself, ninja runs two more than there are cores.
    int jobs() const;

    /// "PyTorch 2.6.0 with torchvision 0.21.0".
    QString prettyProduct() const;

    /// Whether the catalogue cannot speak for the source: a newer release, a branch or a commit.
    bool needsTree() const;
    QString sourceKey() const { return QStringList{version.text(), sourceFolder, sourceUrl, sourceRef}.join(u' '); }
};

/// A pure function. The catalogue must outlive the plan.
Plan makePlan(const Machine& machine, const Catalog& catalog, const Recipe& recipe, const TreeLimits& tree = {},
              const KeptToolchain& kept = {});

/// Most files need under 1 GB; this is for the worst.
int gigabytesPerJob(bool withCuda);
/// How many compilers the machine's cores and memory allow. Zero if neither is known.
int affordableJobs(const Machine& machine, bool withCuda);

/// A pip requirement for the versions in a range.
QString requirementFor(const QString& package, const VersionRange& range);

} // namespace kiln
