#pragma once

#include "core/machine/machine.h"
#include "core/recipe/recipe.h"

namespace kiln {

struct Plan;

/// What TorchKiln chose from the machine when a session's build started. Another choice would discard its work.
struct KeptToolchain {
    bool isSet = false;
    /// The recipe's number at that time. With another, nothing is kept.
    int redetect = 0;
    /// A Python for a new environment is not one to build in, nor the reverse.
    bool isExistingEnvironment = false;
    /// At most one of each tool, and the facts that defaults follow from.
    Machine machine;

    bool appliesTo(const Recipe& recipe) const { return isSet && redetect == recipe.redetect; }

    static void fields(auto& self, auto&& field)
    {
        field("isSet", self.isSet);
        field("redetect", self.redetect);
        field("isExistingEnvironment", self.isExistingEnvironment);
        field("machine", self.machine);
    }
};

/// What a build of this plan has to keep. What the recipe names needs no keeping.
KeptToolchain toolchainToKeep(const Plan& plan);

/// The machine with the kept tools first, also where the probe missed them. The user's corrections stand.
Machine withKept(Machine machine, const KeptToolchain& kept, const Recipe& recipe);

} // namespace kiln
