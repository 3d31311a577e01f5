#pragma once

#include "core/base/version.h"

#include <QMap>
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

/// resources/catalog/jetson.toml explains these two.
struct Jetpack {
    VersionRange l4t;
    Version version;
};

struct JetsonSetting {
    VersionRange l4t;
    Version gpu;
    QString name;
    QString value;
    QString reason;
};

/// A container image, with the facts that a probe would find in it.
struct Image {
    QString name;
    QMap<QString, QString> facts;
};

} // namespace kiln
