#pragma once

#include "core/base/version.h"

#include <QStringList>

namespace kiln {

/// Arguments to Python, run in the source folder.
struct BuildCommands {
    /// The folder for the wheel follows as the last argument.
    QStringList wheel;
    QStringList develop;
    /// Empty where the release cannot configure alone.
    QStringList configure;
    QStringList configureEnvironment;
};

/// What all releases with one major and minor number share. resources/catalog/releases.toml
/// explains the members.
struct ReleaseLine {
    Version line;
    QList<Version> releases;
    QList<Version> visions;
    BuildCommands commands;
    QStringList requirements;
    VersionRange numpy;
    VersionRange setuptools;
    VersionRange cmake;
    VersionRange mkl;
    Version triton;
    VersionRange python;
    Version pythonFloor;
    Version gccFloor;
    Version gccAdvised;
    Version cudaFloor;
    Version cudaTested;
    QList<Version> cudaWheels;
    Version wheelGlibc;
    Version cudnnFloor;
    Version ncclFloor;
    QString archSuffixes;
    VersionRange archParsed;
    VersionRange archSupported;

    /// The torchvision that goes with a release; for one that is not listed, the line's last.
    Version visionFor(const Version& release) const { return visions.value(releases.indexOf(release), visions.last()); }
};

} // namespace kiln
