#include "core/plan/wishes.h"

#include "core/plan/plan.h"

namespace kiln {
namespace {

QStringList namesIn(const char* text)
{
    return QString::fromLatin1(text).split(u' ');
}

constexpr const char* basicChecks = "version location gradient libraries numpy lapack attention";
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
    if (plan.value("USE_LAPACK") == u"0")
        wishes.optional << "lapack";
    if (plan.value("USE_NUMPY") == u"0")
        wishes.checks.removeAll("numpy");
    if (plan.value("BLAS") == u"MKL")
        wishes.checks << "mkl";
    if (plan.usesCuda())
        wishForCuda(plan, wishes);
    if (plan.isOn("USE_DISTRIBUTED"))
        wishes.checks << "reduce-op" << (plan.isOn("USE_GLOO") ? backendChecks("gloo") : QStringList());
    if (plan.isRequested("USE_MPI") && plan.isOn("USE_MPI"))
        wishes.checks << backendChecks("mpi");
    return wishes;
}

Wishes everythingOptional()
{
    const QStringList optional = namesIn("mkl") + namesIn(cudaChecks) + namesIn(cudnnChecks) + namesIn(ncclChecks) +
                                 backendChecks("nccl") + namesIn("reduce-op") + backendChecks("gloo");
    return {namesIn(basicChecks) + optional, optional + namesIn("lapack")};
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
