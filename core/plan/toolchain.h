#pragma once

#include "core/machine/machine.h"

namespace kiln {

struct Plan;

/// The part that a build would use. Its version is null when that is unknown.
template <class T>
struct Chosen : T {
    /// Known not to be there, as opposed to unknown.
    bool missing = false;
    bool namedByUser = false;
    /// It will be in the work folder.
    bool provided = false;
};

struct Toolchain {
    Chosen<Python> python;
    Chosen<Compiler> compiler;
    /// The one that nvcc calls.
    Chosen<Compiler> hostCompiler;
    Chosen<Toolkit> toolkit;
    Chosen<CudaLibrary> cudnn;
    Chosen<CudaLibrary> nccl;
};

/// What the recipe names or provides; else the machine's preferred one. Only Python is passed over
/// for another that suits the release. Reads the plan's machine, recipe, line and folders.
Toolchain chooseToolchain(const Plan& plan);

} // namespace kiln
