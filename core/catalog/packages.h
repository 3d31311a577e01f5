#pragma once

#include "core/base/version.h"

#include <QMap>
#include <QStringList>

namespace kiln {

// packages.toml and outputs.toml in resources/catalog explain the members.

struct PackageRequirement {
    QString text;
    VersionRange versions;
};

struct PackageDefault {
    QString name;
    QString value;
    QString reason;
    bool isForCuda = false;
};

struct PackageCheck {
    QString name;
    bool isForCuda = false;
    QString needs;
};

struct OptionalLibrary {
    QString id;
    QString message;
    QMap<QString, QString> headers;
    QString includeVariable;
    QString systemPackage;
    QStringList condaPackages;
};

/// A package that is built against torch.
struct PackageSpec {
    QString name;
    QString shortName;
    QString module;
    QString url;
    /// By PyTorch release. Never empty.
    QMap<Version, Version> versions;
    QString versionVariable;
    QList<PackageRequirement> requirements;
    QList<PackageDefault> defaults;
    QList<PackageCheck> checks;
    QList<OptionalLibrary> libraries;

    Version versionFor(const Version& torch) const;
    /// The verification check that imports it.
    QString versionCheck() const { return shortName + "-version"; }
    QStringList checkNames() const;
};

struct OutputSpec {
    QString id;
    QString title;
    QString help;
    bool isInPlace = false;
    bool installs = false;
};

} // namespace kiln
