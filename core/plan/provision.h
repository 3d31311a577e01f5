#pragma once

#include "core/base/version.h"

#include <QStringList>

// What a plan puts in the work folder so that it needs no root.

namespace kiln {

struct CudaInstaller;
struct Plan;

/// conda's compilers link against a glibc of their own, no newer than the builder's or the destination's.
Version sysrootGlibc(const Plan& plan);
/// The conda prefix for compilers, toolkit and libraries.
QString toolchainFolder(const Plan& plan);
/// conda-forge's packages for something that can be provided. A null version stands for the usual one.
QStringList packagesOf(const Plan& plan, const QString& name, const Version& version);
/// What goes into that prefix. Empty if nothing does.
QStringList toolchainPackages(const Plan& plan);
/// What a new conda environment starts with. Empty for another kind of environment.
QStringList condaEnvironmentPackages(const Plan& plan);
/// Where conda-forge's toolkit keeps its headers and libraries.
QString condaCudaTarget(const Plan& plan);

/// Set when the provided toolkit is one that the user has to install with NVIDIA's installer.
const CudaInstaller* manualInstaller(const Plan& plan);
QString manualToolkitFolder(const Plan& plan, const CudaInstaller& installer);
QStringList installerCommands(const Plan& plan, const CudaInstaller& installer);

} // namespace kiln
