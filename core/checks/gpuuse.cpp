#include "core/checks/topics.h"

namespace kiln {
namespace {

void checkNvidiaDriver(const Plan& plan, QList<Check>& checks)
{
    const QString error = plan.hosts.build.text("driver-error");
    if (error.isEmpty() || !plan.isForThisMachine() || plan.recipe.torch().variables.value("USE_CUDA") == u"0")
        return;
    QList<Fix> fixes;
    if (error.contains("version mismatch"))
        fixes << Fix{"restart-machine", Tr::tr("Restart the machine, so that it loads the updated driver")};
    const QString consequence = plan.hosts.build.gpus.isEmpty() ? Tr::tr("The GPUs could not be detected.")
                                                                : Tr::tr("The GPU cannot be used until that is fixed.");
    checks << warning("driver-broken", Tr::tr("nvidia-smi failed: \"%1\". %2").arg(error, consequence), {}, fixes);
}

void checkAmd(const Plan& plan, QList<Check>& checks)
{
    const QString gpus = plan.hosts.build.text("amd-gpu");
    const bool choseCpu = plan.recipe.torch().variables.contains("USE_ROCM") || plan.goal->id == u"cpu-only";
    if (plan.usesRocm() && plan.hosts.build.isAbsent("rocm") && !plan.recipe.torch().variables.contains("ROCM_PATH")) {
        checks << warning("rocm-not-found", Tr::tr("USE_ROCM=1 requires ROCm, but hipcc was not found. Install ROCm or "
                                                   "set ROCM_PATH, or the build stops after configuring."));
    } else if (plan.isCpuOnly() && !gpus.isEmpty() && plan.isForThisMachine() && !choseCpu) {
        // Without ROCm, it is most likely the graphics of a Ryzen.
        const bool hasRocm = !plan.hosts.build.text("rocm").isEmpty();
        const Fix useIt{"use-rocm", Tr::tr("Build for the AMD GPU, with ROCm"), {Edit::set("USE_ROCM", "1")}};
        const Fix leaveIt{"no-rocm", Tr::tr("Build for the CPU only"), {Edit::set("USE_ROCM", "0")}};
        checks << Check{"amd-gpu-unused",
                        hasRocm ? Severity::Warning : Severity::Note,
                        Tr::tr("This machine has an AMD GPU (%1), but the build is CPU only.").arg(gpus),
                        {},
                        {useIt, leaveIt}};
    }
}

} // namespace

void checkGpuUse(const Plan& plan, QList<Check>& checks)
{
    checkNvidiaDriver(plan, checks);
    checkAmd(plan, checks);
    if (plan.usesRocm() || plan.usesXpu())
        checks << note("gpu-vendor-untested",
                       Tr::tr("Builds for AMD and Intel GPUs have not been tested on hardware."));
}

} // namespace kiln
