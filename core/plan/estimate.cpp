#include "core/plan/estimate.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/plan/plan.h"
#include "core/plan/provision.h"

#include <algorithm>
#include <cmath>

namespace kiln {
namespace {

struct Cost {
    double least = 0;
    double most = 0;

    Cost operator+(const Cost& other) const { return {least + other.least, most + other.most}; }
    Cost operator*(double factor) const { return {least * factor, most * factor}; }
    Span in(qint64 unit) const
    {
        return {std::llround(least * static_cast<double>(unit)), std::llround(most * static_cast<double>(unit))};
    }
};

/// With no list, PyTorch builds for about this many.
constexpr int defaultArchitectures = 7;

double architectureCount(const Plan& plan)
{
    if (!plan.usesCuda())
        return 0;
    return plan.architectures().isEmpty() ? defaultArchitectures : static_cast<double>(plan.architectures().size());
}

Cost coreHours(const Plan& plan)
{
    if (!plan.recipe.buildsTorch)
        return Cost{0.2, 0.6} * (1 + architectureCount(plan) / 2) * (plan.isJetson() ? 3 : 1);
    const Cost kernels = Cost{3, 8} + (plan.isOn("USE_FLASH_ATTENTION") ? Cost{1, 6} : Cost());
    const Cost total = Cost{2, 9} + (plan.isOn("BUILD_TEST") ? Cost{1, 3} : Cost()) + kernels * architectureCount(plan);
    return total * (plan.isJetson() ? 3 : 1);
}

Cost gigabytesOnDisk(const Plan& plan)
{
    if (!plan.recipe.buildsTorch)
        return {0.2, 1};
    const bool hasSymbols = plan.isOn("DEBUG") || plan.isOn("REL_WITH_DEB_INFO");
    const Cost objects = Cost{2, 6} + Cost{1, 4} * architectureCount(plan) + (plan.usesCuda() ? Cost{1, 4} : Cost());
    const Cost provided = plan.usesCuda() && plan.toolchain.toolkit.provided ? Cost{4, 12}
                          : toolchainPackages(plan).isEmpty()                ? Cost()
                                                                             : Cost{0.5, 3};
    return Cost{objects.least, objects.most * (hasSymbols ? 5 : 1)} + provided +
           (plan.sourceUrl.isEmpty() ? Cost{0, 1} : Cost{2, 5});
}

/// A figure to the minute would claim too much.
QString roughDuration(qint64 seconds)
{
    const qint64 step = seconds < 3600 ? 600 : seconds < 3 * 3600LL ? 1800 : 3600;
    return durationText(std::max(step, (seconds + step / 2) / step * step));
}

} // namespace

QString Estimate::prettyText() const
{
    const auto gigabytes = [](qint64 bytes) { return QString::number((bytes + gibibyte - 1) / gibibyte); };
    return Tr::tr("Expect roughly %1 to %2, %3 to %4 GB of memory and %5 to %6 GB of disk.")
        .arg(roughDuration(seconds.least), roughDuration(seconds.most), gigabytes(memory.least), gigabytes(memory.most),
             gigabytes(disk.least), gigabytes(disk.most));
}

Estimate estimate(const Plan& plan)
{
    const int jobs = plan.jobs();
    const int cores = plan.machine.text("cores").toInt();
    // Configuring and the last links use one core, whatever the machine.
    const Cost hours = coreHours(plan) * (1.0 / (cores > 0 ? std::min(jobs, cores) : jobs)) + Cost{0.1, 0.3};
    const Cost memory = Cost{0.7, static_cast<double>(gigabytesPerJob(plan.usesCuda()))} * jobs;
    return {hours.in(3600), memory.in(gibibyte), gigabytesOnDisk(plan).in(gibibyte)};
}

} // namespace kiln
