#pragma once

#include "core/base/version.h"

#include <QStringList>

// What the complete defaults download, so that the result has what the official wheel has.

namespace kiln {

struct Plan;

/// Needs USE_CUDA and the architectures decided, and may choose the toolchain again.
void addDownloads(Plan& plan);

/// Whether conda-forge's cuDNN, NCCL and MAGMA exist for the plan's machine and toolkit.
bool canProvideCudaLibraries(const Plan& plan);
/// Whether PyTorch finds a LAPACK among these installed libraries. It does not find the reference one.
bool hasLapack(const QString& installed);
/// The newest cuDNN that supports the release and the GPUs.
Version suitableCudnn(const Plan& plan);
Version suitableMagma(const Plan& plan);
/// Why torch.compile cannot use Triton in this CUDA build. Empty if it can.
QString tritonObstacle(const Plan& plan);

/// For pip. Empty if the plan does not install it.
QStringList mklRequirements(const Plan& plan);
QStringList tritonRequirements(const Plan& plan);
/// Programs that only save time, so that the build continues if they cannot be downloaded.
QStringList optionalTools(const Plan& plan);

} // namespace kiln
