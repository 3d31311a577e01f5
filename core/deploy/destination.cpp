#include "core/deploy/destination.h"

#include "core/catalog/catalog.h"
#include "core/machine/destination.h"
#include "core/machine/probe.h"

namespace kiln {

Result<Assumptions> probeDestination(const TargetSpec& destination, const std::stop_token& stop)
{
    const Catalog& catalog = Catalog::current();
    return openTarget(destination, stop)
        .and_then([&](const TargetPtr& target) { return probeMachine(*target, catalog, {}, stop); })
        .map([&](const Machine& machine) { return destinationFacts(machine, catalog); });
}

} // namespace kiln
