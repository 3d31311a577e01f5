#include "core/plan/wishes.h"

#include "core/plan/downloads.h"
#include "core/plan/plan.h"

namespace kiln {
namespace {

QStringList namesIn(const char* text)
{
    return QString::fromLatin1(text).split(u' ');
}

constexpr const char* basicChecks = "version location gradient libraries numpy lapack attention";
constexpr const char* speedChecks = "matmul-speed convolution-speed";
constexpr const char* cudaChecks = "cuda-version architectures gpu-kernel";
constexpr const char* cudnnChecks = "cudnn-version cudnn-convolution";
constexpr const char* ncclChecks = "nccl-version nccl-library";

QStringList backendChecks(const QString& backend)
{
    return {"all-reduce-" + backend, "ddp-" + backend};
}

/// Wherever TorchKiln has not named the library, PyTorch only tries to find one.
void wishForCuda(const Plan& plan, Wishes& wishes)
{
    QStringList architectures;
    for (const Architecture& entry : plan.architectures())
        architectures << entry.capability.text();
    wishes.checks << namesIn(cudaChecks);
    wishes.values.insert(
        {{"cuda", plan.toolchain.toolkit.version.first(2).text()}, {"architectures", architectures.join(u' ')}});
    if (plan.usesCudnn()) {
        wishes.checks << namesIn(cudnnChecks);
        wishes.optional << (plan.settings.contains("USE_CUDNN") ? QStringList() : namesIn(cudnnChecks));
        wishes.values.insert("cudnn", plan.toolchain.cudnn.version.text());
    }
    if (plan.settings.contains("MAGMA_HOME") && plan.isOn("USE_MAGMA"))
        wishes.checks << "magma";
    if (plan.isOn("USE_FLASH_ATTENTION"))
        wishes.checks << "flash-attention";
    if (plan.isOn("USE_MEM_EFF_ATTENTION"))
        wishes.checks << "efficient-attention";
    if (plan.withTriton && tritonObstacle(plan).isEmpty())
        wishes.checks << "compile-gpu";
    if (!plan.isOn("USE_NCCL") || !plan.isOn("USE_DISTRIBUTED"))
        return;
    wishes.checks << namesIn(ncclChecks) << backendChecks("nccl");
    const bool isOutside = plan.usesSystemNccl() || plan.isOn("USE_SYSTEM_LIBS");
    wishes.values.insert("nccl", plan.usesSystemNccl() ? plan.toolchain.nccl.version.text() : QString());
    wishes.values.insert("nccl-library",
                         !isOutside || plan.isOn("USE_STATIC_NCCL") ? "static" : plan.libraryFolderOf("NCCL"));
}

Wishes torchWishes(const Plan& plan)
{
    Wishes wishes{namesIn(basicChecks)};
    // A fork or a branch may call itself anything.
    if (plan.settings.contains("PYTORCH_BUILD_VERSION"))
        wishes.values.insert("version", Version(plan.value("PYTORCH_BUILD_VERSION")).text());
    wishes.values.insert("release", plan.version.text());
    if (plan.value("USE_LAPACK") == u"0" || plan.value("BLAS") == u"Eigen")
        wishes.optional << "lapack";
    if (plan.value("USE_NUMPY") == u"0")
        wishes.checks.removeAll("numpy");
    if (plan.value("BLAS") == u"MKL")
        wishes.checks << "mkl";
    wishes.checks << "compile-cpu" << namesIn(speedChecks);
    if (plan.usesCuda())
        wishForCuda(plan, wishes);
    if (plan.usesRocm())
        wishes.checks << namesIn("hip-version rocm-kernel");
    if (plan.usesXpu())
        wishes.checks << namesIn("xpu xpu-kernel");
    if (plan.isOn("USE_DISTRIBUTED"))
        wishes.checks << "reduce-op" << (plan.isOn("USE_GLOO") ? backendChecks("gloo") : QStringList());
    if (plan.isRequested("USE_MPI") && plan.isOn("USE_MPI"))
        wishes.checks << backendChecks("mpi");
    return wishes;
}

Wishes everythingOptional()
{
    const QStringList optional = namesIn("mkl compile-cpu") + namesIn(cudaChecks) + namesIn(cudnnChecks) +
                                 namesIn("magma flash-attention efficient-attention compile-gpu") +
                                 namesIn(ncclChecks) + backendChecks("nccl") + namesIn("reduce-op") +
                                 backendChecks("gloo");
    return {namesIn(basicChecks) + optional + namesIn(speedChecks), optional + namesIn("lapack")};
}

} // namespace

QStringList Wishes::words() const
{
    QStringList words{"checks=" + checks.join(u' ')};
    if (!optional.isEmpty())
        words << "optional=" + optional.join(u' ');
    for (const auto& [name, value] : values.asKeyValueRange()) {
        if (!value.isEmpty())
            words << name + u'=' + value;
    }
    return words;
}

Wishes wishesOf(const Plan& plan)
{
    Wishes wishes = plan.recipe.buildsTorch ? torchWishes(plan) : everythingOptional();
    if (plan.recipe.verifiesExtension)
        wishes.checks << "extension";
    if (plan.vision) {
        wishes.checks << "vision-version"
                      << "nms-cpu";
        if (plan.usesCuda())
            wishes.checks << "nms-gpu";
        for (const QString& codec : namesIn("png jpeg")) {
            if (plan.isOn("TORCHVISION_USE_" + codec.toUpper()))
                wishes.checks << codec;
        }
    }
    if (const QStringList& named = plan.recipe.verifyChecks; !named.isEmpty()) {
        wishes.checks = named;
        wishes.optional.clear();
    }
    if (!plan.isForThisMachine())
        wishes.values.insert("elsewhere", "1");
    return wishes;
}

Wishes wishesFor(const Machine& machine)
{
    Wishes wishes = everythingOptional();
    const QStringList vision = namesIn("vision-version nms-cpu nms-gpu png jpeg");
    wishes.checks << vision;
    wishes.optional << vision;
    QStringList needed = namesIn("lapack reduce-op") + backendChecks("gloo");
    if (!machine.gpus.isEmpty())
        needed << "gpu-kernel";
    if (!machine.gpus.isEmpty() && machine.version("cudnn"))
        needed << "cudnn-convolution";
    wishes.optional.removeIf([&](const QString& check) { return needed.contains(check); });
    return wishes;
}

} // namespace kiln
