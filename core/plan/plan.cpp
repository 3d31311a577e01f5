#include "core/plan/plan.h"

#include "core/base/lists.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/machine/facts.h"
#include "core/plan/allocation.h"
#include "core/plan/defaults.h"
#include "core/plan/downloads.h"
#include "core/secrets/recognition.h"

#include <QRegularExpression>

#include <algorithm>

namespace kiln {
namespace {

void placeSource(Plan& plan)
{
    const Source& source = plan.recipe.torch().source;
    plan.workFolder = plan.recipe.workFolder;
    plan.sourceFolder = source.folder;
    if (source.folder.isEmpty()) {
        plan.sourceFolder = plan.workFolder + "/pytorch";
        plan.sourceUrl = source.url.isEmpty() ? plan.catalog->upstreamUrl : source.url;
        plan.sourceRef = source.ref.isEmpty() ? plan.version.tag() : source.ref;
        if (source.isArchive && source.url.isEmpty() && source.ref.isEmpty())
            plan.sourceUrl = QString(plan.catalog->archiveUrl).replace("{}", plan.sourceRef);
    }
}

void placeNccl(Plan& plan)
{
    if (const Package* nccl = plan.recipe.package(u"nccl")) {
        const Source& source = nccl->source;
        plan.nccl = {Version(captured(R"(^v(2\.\d+\.\d+)-\d+$)", source.ref)), plan.workFolder + "/nccl",
                     source.url.isEmpty() ? plan.catalog->ncclUrl : source.url,
                     source.ref.isEmpty() ? QString("HEAD") : source.ref};
    }
}

void placeVision(Plan& plan)
{
    const Package* vision = plan.recipe.package(u"torchvision");
    if (!vision)
        return;
    const Source& source = vision->source;
    const Version version = vision->version ? vision->version : plan.line.visionFor(plan.version);
    if (source.folder.isEmpty())
        plan.vision = {version, plan.workFolder + "/vision",
                       source.url.isEmpty() ? plan.catalog->visionUrl : source.url,
                       source.ref.isEmpty() ? version.tag() : source.ref};
    else
        plan.vision = {version, source.folder};
}

QString numpyRequirement(const Plan& plan)
{
    // The last NumPy for Python 3.6 crashes on import on JetPack 4's boards.
    const QString requirement = requirementFor("numpy", plan.line.numpy);
    if (plan.l4t().part(0) != 32)
        return requirement;
    return requirement + (plan.line.numpy.newest ? QString(",!=1.19.5") : QString("!=1.19.5"));
}

void listTorchRequirements(Plan& plan)
{
    const ReleaseLine& line = plan.line;
    plan.cmakeRequirement = requirementFor("cmake", line.cmake);
    plan.requirements = line.requirements;
    plan.requirements << numpyRequirement(plan) << requirementFor("setuptools", line.setuptools);
    plan.requirements << mklRequirements(plan) << tritonRequirements(plan);
}

void listRequirements(Plan& plan)
{
    if (plan.recipe.buildsTorch)
        listTorchRequirements(plan);
    else
        plan.requirements << requirementFor("numpy", plan.line.numpy) << "setuptools";
    if (plan.vision)
        plan.requirements << "pillow";
    // Until then, its setup.py imports pkg_resources.
    if (plan.vision && plan.vision->version < Version(u"0.26"))
        plan.requirements << "setuptools<82";
    for (const QString& package : plan.recipe.pipPackages)
        dropPackage(plan.requirements, package) << package;
    // The recipe's own CMake stands even where the catalogue would have another.
    if (!plan.recipe.pipPackages.filter(QRegularExpression(R"(^cmake\b(?!-))")).isEmpty())
        plan.cmakeRequirement.clear();
}

} // namespace

std::optional<Plan> Plan::after(const QList<Edit>& edits) const
{
    const auto changed = edited(recipe, edits, *catalog);
    return changed ? std::optional(makePlan(found, *catalog, *changed, tree, kept)) : std::nullopt;
}

Plan Plan::forRelease(const Version& release) const
{
    Recipe other = recipe;
    other.torch().version = release;
    return makePlan(found, *catalog, other, tree, kept);
}

int Plan::jobs() const
{
    return settings.contains("MAX_JOBS") ? value("MAX_JOBS").toInt() : std::max(machine.text("cores").toInt(), 2) + 2;
}

QString Plan::cpuFamily() const
{
    if (mayBeX86())
        return "x86_64";
    const QString arch = machine.text("arch");
    if (arch.startsWith("armv") || arch == u"armhf")
        return "arm32";
    return isJetson() || arch == u"arm64" ? "aarch64" : arch;
}

Version Plan::oldestGpu() const
{
    Version oldest;
    for (const Architecture& entry : architectures()) {
        if (!oldest || entry.capability < oldest)
            oldest = entry.capability;
    }
    return oldest;
}

QString Plan::libraryFolderOf(const QString& prefix) const
{
    const QString root = value(prefix + "_ROOT");
    return settings.contains(prefix + "_LIB_DIR") || root.isEmpty() ? value(prefix + "_LIB_DIR") : root + "/lib";
}

QString Plan::prettyProduct() const
{
    if (!vision)
        return "PyTorch " + version.text();
    return recipe.buildsTorch ? Tr::tr("PyTorch %1 with torchvision %2").arg(version.text(), vision->version.text())
                              : "torchvision " + vision->version.text();
}

bool Plan::needsTree() const
{
    return version.first(2) > catalog->lines.last().line || (!sourceRef.isEmpty() && sourceRef != version.tag());
}

bool Plan::isOn(const QString& name) const
{
    const Flag* flag = catalog->flag(name);
    const QString effective = settings.contains(name) || !flag ? value(name) : flag->upstreamDefault;
    return parseSwitch(effective).value_or(false) &&
           (!flag || std::ranges::all_of(flag->needs, [this](const QString& needed) { return isOn(needed); }));
}

bool Plan::isRequested(const QString& name) const
{
    return parseSwitch(recipe.torch().variables.value(name)).value_or(false);
}

QString requirementFor(const QString& package, const VersionRange& range)
{
    if (range.oldest && range.oldest == range.newest && range.newest.length() == 3)
        return package + "==" + range.oldest.text();
    QStringList limits;
    if (range.oldest)
        limits << ">=" + range.oldest.text();
    if (const int length = range.newest.length(); length > 0) {
        const QString head = length > 1 ? range.newest.first(length - 1).text() + u'.' : QString();
        limits << u'<' + head + QString::number(range.newest.part(length - 1) + 1);
    }
    return package + limits.join(u',');
}

Plan makePlan(const Machine& machine, const Catalog& catalog, const Recipe& recipe, const TreeLimits& tree,
              const KeptToolchain& kept)
{
    Plan plan{&catalog, machine, recipe, tree, kept, withKept(machine, kept, recipe)};
    allocate(plan);
    plan.runner = plan.hasDestination() ? corrected({}, recipe.destination, catalog) : plan.machine;
    plan.version = recipe.torch().version ? recipe.torch().version : catalog.lines.last().releases.last();
    plan.line = catalog.lineOf(plan.version);
    plan.goal = findBy(catalog.goals, &Goal::id,
                       !recipe.goal.isEmpty()  ? recipe.goal
                       : plan.isJetson()       ? "jetson"
                       : plan.hasDestination() ? "other-machine"
                                               : catalog.goals.first().id);
    placeSource(plan);
    if (tree.source == plan.sourceKey())
        tree.applyTo(plan.line);
    placeNccl(plan);
    plan.provided = recipe.provided;
    plan.withTriton = recipe.withTriton;
    plan.toolchain = chooseToolchain(plan);
    if (const Version installed = plan.toolchain.python.torch; installed && !recipe.buildsTorch) {
        plan.version = installed;
        plan.line = catalog.lineOf(installed);
    }
    placeVision(plan);
    plan.python = plan.toolchain.python.path.isEmpty() ? "python3" : plan.toolchain.python.path;

    for (const auto& [name, value] : recipe.torch().variables.asKeyValueRange()) {
        const Flag* flag = catalog.flag(name);
        if (!value.isEmpty() && !isSecretReference(value) && !(flag && flag->omitWhenOff && value == u"0"))
            plan.settings.insert(name, {value, {}});
    }
    addDefaults(plan);
    listRequirements(plan);
    return plan;
}

int gigabytesPerJob(bool withCuda)
{
    return withCuda ? 5 : 2;
}

int affordableJobs(const Machine& machine, bool withCuda)
{
    const int cores = machine.text("cores").toInt();
    const auto memory = machine.size("memory");
    if (!memory)
        return cores;
    // The kernel keeps a little, so a 16 GB machine reports 15.5.
    const qint64 jobs = (*memory + *memory / 16) / (gigabytesPerJob(withCuda) * gibibyte);
    return static_cast<int>(std::clamp<qint64>(jobs, 1, cores > 0 ? cores : 256));
}

} // namespace kiln
