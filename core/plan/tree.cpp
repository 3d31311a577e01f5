#include "core/plan/tree.h"

namespace kiln {

void TreeLimits::applyTo(ReleaseLine& line) const
{
    const auto take = [](Version& limit, const Version& told) { limit = told ? told : limit; };
    take(line.pythonFloor, python);
    take(line.python.oldest, python);
    take(line.gccFloor, gcc);
    take(line.cmake.oldest, cmake);
    take(line.cudaFloor, cuda);
    take(line.cudnnFloor, cudnn);
    // A floor above the table's newest shows that the table no longer holds.
    for (VersionRange* range : {&line.python, &line.cmake}) {
        if (range->isTooNew(range->oldest))
            range->newest = {};
    }
    if (line.cudaTested < line.cudaFloor)
        line.cudaTested = {};
}

} // namespace kiln
