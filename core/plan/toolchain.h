#pragma once

#include "core/machine/machine.h"

namespace kiln {

struct Recipe;
struct ReleaseLine;

/// The part that a build would use. Its version is null when that is unknown.
template <class T>
struct Chosen : T {
    /// Known not to be there, as opposed to unknown.
    bool missing = false;
    bool namedByUser = false;
};

struct Toolchain {
    Chosen<Python> python;
    Chosen<Compiler> compiler;
    Chosen<Toolkit> toolkit;
    Chosen<Library> cudnn;
    Chosen<Library> nccl;
};

/// What the recipe names; else the machine's preferred one, or another if only that suits the release.
Toolchain chooseToolchain(const Machine& machine, const Recipe& recipe, const ReleaseLine& line);

} // namespace kiln
