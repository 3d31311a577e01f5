#pragma once

#include "core/base/version.h"

#include <QStringList>

namespace kiln {

/// The GPUs that share a compute capability.
struct GpuFamily {
    Version capability;
    QString family;
    QStringList models;
    /// The system-on-chip names of Jetson boards, as the device tree gives them.
    QStringList socs;
    /// Not meant by the family's name alone.
    bool rare = false;
    VersionRange cuda;
};

} // namespace kiln
