#include "core/plan/gate.h"

#include "core/plan/expectations.h"
#include "core/plan/plan.h"

namespace kiln {

QStringList gateExpectations(const Plan& plan)
{
    QStringList expected;
    const QStringList switches{"USE_CUDA",        "USE_CUDNN", "USE_DISTRIBUTED", "USE_NCCL",
                               "USE_SYSTEM_NCCL", "USE_GLOO",  "USE_MPI"};
    for (const QString& name : switches) {
        // USE_SYSTEM_LIBS turns it on, whatever was asked.
        if (name == u"USE_SYSTEM_NCCL" && plan.isOn("USE_SYSTEM_LIBS"))
            continue;
        // Asking for a system NCCL is asking for NCCL.
        const bool isAsked =
            plan.environment.settings.contains(name) || (name == u"USE_NCCL" && plan.value("USE_SYSTEM_NCCL") == u"1");
        if (plan.value(name) == u"0")
            expected << name + "=0";
        else if (isAsked && plan.isOn(name) && (!name.contains("NCCL") || plan.isOn("USE_DISTRIBUTED")))
            expected << name + "=1";
    }
    if (plan.usesRocm())
        expected << "USE_ROCM=1";
    if (plan.usesXpu())
        expected << "USE_XPU=1";
    const QString blas = plan.value("BLAS");
    if (blas == u"MKL")
        expected << "USE_MKL=1";
    if (QStringList{"MKL", "OpenBLAS", "FlexiBLAS"}.contains(blas) || plan.isRequested("USE_LAPACK") ||
        (plan.hasCompleteDefaults() && expectationsOf(plan).isRequired("lapack")))
        expected << "USE_LAPACK=1";
    return expected;
}

} // namespace kiln
