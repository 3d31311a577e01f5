#pragma once

#include "core/recipe/architectures.h"

namespace kiln {

/// nvcc's option for machine code, which is "sm", or for PTX, which is "compute".
inline QString gencodeOption(const Architecture& entry, const QString& kind)
{
    return QString("-gencode=arch=compute_%1,code=%2_%1")
        .arg(entry.capability.text().remove(u'.') + entry.variant, kind);
}

} // namespace kiln
