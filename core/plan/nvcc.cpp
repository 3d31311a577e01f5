#include "core/plan/nvcc.h"

#include "core/plan/plan.h"

namespace kiln {

QString gencodeOption(const Architecture& entry, const QString& kind)
{
    return QString("-gencode=arch=compute_%1,code=%2_%1")
        .arg(entry.capability.text().remove(u'.') + entry.variant, kind);
}

QString nvccFlags(const Plan& plan)
{
    return QStringList{plan.value("TORCH_NVCC_FLAGS"), plan.value("CMAKE_CUDA_FLAGS"), plan.value("NVCC_PREPEND_FLAGS"),
                       plan.value("NVCC_APPEND_FLAGS")}
        .join(u' ');
}

QString ncclGencode(const Plan& plan)
{
    QStringList options;
    for (const Architecture& entry : plan.architectures()) {
        options << gencodeOption(entry, "sm");
        if (entry.withPtx)
            options << gencodeOption(entry, "compute");
    }
    return options.join(u' ');
}

} // namespace kiln
