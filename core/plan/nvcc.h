#pragma once

#include "core/recipe/architectures.h"

namespace kiln {

struct Plan;

/// nvcc's option for machine code, which is "sm", or for PTX, which is "compute".
QString gencodeOption(const Architecture& entry, const QString& kind);
/// All that the recipe adds to nvcc's command.
QString nvccFlags(const Plan& plan);
/// For the NVCC_GENCODE of NCCL's make.
QString ncclGencode(const Plan& plan);

} // namespace kiln
