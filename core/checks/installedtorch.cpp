#include "core/checks/topics.h"

namespace kiln {
namespace {

void checkTorchIsThere(const Plan& plan, QList<Check>& checks)
{
    const PackageSpec& package = *plan.packages.extensions.first().spec;
    const Fix both{"build-torch-too", Tr::tr("Build PyTorch too"), {{"build-torch", "1"}}};
    if (plan.recipe.environment == EnvironmentKind::Venv || plan.recipe.environment == EnvironmentKind::Conda) {
        checks << blocker(
            package.shortName + "-needs-torch",
            Tr::tr("A new environment has no torch to build %1 against.").arg(package.name), {},
            {{"use-existing", Tr::tr("Build in the existing environment of this Python"), {{"env", "existing"}}},
             both});
    } else if (plan.toolchain.python.isKnownToLackTorch()) {
        checks << warning(package.shortName + "-needs-torch",
                          Tr::tr("No torch was found in %1. %2 is built against the one that this Python imports.")
                              .arg(plan.pythonEnv.interpreter, package.name),
                          {}, {both});
    }
}

void checkToolkitMatches(const Plan& plan, QList<Check>& checks)
{
    const auto& python = plan.toolchain.python;
    const auto& toolkit = plan.toolchain.toolkit;
    const bool worksOnCpu = std::ranges::none_of(plan.packages.extensions,
                                                 [](const PackagePlan& package) { return package.spec->needsGpu; });
    const QList<Fix> cpuOnly = worksOnCpu ? QList{withoutCuda()} : QList<Fix>();
    if (python.torch && !python.torchCuda) {
        checks << blocker("torch-without-cuda",
                          Tr::tr("The installed torch has no CUDA support, so packages cannot be built for CUDA."), {},
                          cpuOnly);
    } else if (toolkit.missing) {
        checks << blocker("cuda-not-found",
                          Tr::tr("The GPU operators of %1 require a CUDA toolkit; found none.")
                              .arg(plan.packages.extensions.first().spec->name),
                          {Part::Toolkit}, cpuOnly);
    } else if (python.torchCuda && toolkit.version && toolkit.version.part(0) != python.torchCuda.part(0)) {
        checks << blocker("cuda-version-mismatch",
                          Tr::tr("The installed torch was built with CUDA %1, and refuses extensions from %2.")
                              .arg(python.torchCuda.text(), toolkit.version.text()),
                          {Part::Toolkit});
    }
    if (plan.architectures().isEmpty()) {
        checks << warning("architectures-unknown",
                          Tr::tr("No GPU was found, so the packages are built for every GPU that torch supports. That "
                                 "takes several times as long. To avoid it, set TORCH_CUDA_ARCH_LIST."));
    }
}

QString prettyTorch(const Python& python)
{
    QStringList traits{python.torchCuda   ? "CUDA " + python.torchCuda.text()
                       : python.torchRocm ? "ROCm " + python.torchRocm.text()
                                          : Tr::tr("CPU only")};
    if (python.torchStandard)
        traits << "C++" + python.torchStandard.text();
    traits << (python.torchHasOldAbi ? Tr::tr("pre-C++11 ABI") : Tr::tr("C++11 ABI"));
    return Tr::tr("Packages are built against the installed PyTorch %1 (%2), which is not changed.")
        .arg(python.torch.text(), traits.join(", "));
}

} // namespace

void checkInstalledTorch(const Plan& plan, QList<Check>& checks)
{
    if (plan.packages.extensions.isEmpty()) {
        checks << blocker("no-packages", Tr::tr("There is nothing to build. Choose at least one package."), {},
                          {{"build-torch-too", Tr::tr("Build PyTorch too"), {{"build-torch", "1"}}}});
        return;
    }
    checkTorchIsThere(plan, checks);
    if (plan.usesCuda())
        checkToolkitMatches(plan, checks);
    if (plan.toolchain.python.torch)
        checks << note("installed-torch", prettyTorch(plan.toolchain.python));
}

} // namespace kiln
