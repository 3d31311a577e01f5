#include "core/checks/systemfixes.h"
#include "core/checks/topics.h"

namespace kiln {

static void checkPackageVersion(const Plan& plan, const PackagePlan& package, QList<Check>& checks)
{
    const PackageSpec& spec = *package.spec;
    const Version matching = spec.versionFor(plan.release());
    if (package.version.first(2) == matching.first(2))
        return;
    const Fix clone{
        "matching-" + spec.name,
        Tr::tr("Clone %1 %2").arg(spec.name, matching.text()),
        {{spec.shortName + "-version", {}}, {spec.shortName + "-source", {}}, {spec.shortName + "-ref", {}}}};
    checks << warning(spec.name + "-torch-mismatch",
                      Tr::tr("PyTorch %1 goes with %2 %3. %4 may not compile against it.")
                          .arg(plan.release().text(), spec.name, matching.text(), package.version.text()),
                      {}, {clone});
}

static void checkOptionalLibrary(const Plan& plan, const OptionalLibrary& library, const Evidence& evidence,
                                 QList<Check>& checks)
{
    QStringList missing;
    Fix without{"no-" + library.systemPackage, Tr::tr("Build without them")};
    for (const QString& header : evidence.missingHeaders) {
        if (library.headers.contains(header)) {
            missing << header;
            without.edits << Edit::set(library.headers[header], "0");
        }
    }
    if (!missing.isEmpty())
        checks << warning(library.id, library.message.arg(missing.join(", ")), {},
                          {installPackage(plan, library.systemPackage), without});
}

void checkInstalledTorch(const Plan& plan, QList<Check>& checks)
{
    const auto& python = plan.toolchain.python;
    const auto& toolkit = plan.toolchain.toolkit;
    if (plan.packages.extensions.isEmpty())
        return;
    const PackageSpec& package = *plan.packages.extensions.first().spec;
    const Fix both{"build-torch-too", Tr::tr("Build PyTorch too"), {{package.name, "1"}}};
    if (plan.recipe.environment == EnvironmentKind::Venv || plan.recipe.environment == EnvironmentKind::Conda) {
        checks << blocker(
            package.shortName + "-needs-torch",
            Tr::tr("A new environment has no torch to build %1 against.").arg(package.name), {},
            {{"use-existing", Tr::tr("Build in that Python's own environment"), {{"env", "existing"}}}, both});
    } else if (!python.torch && !python.prefix.isEmpty()) {
        checks << warning(package.shortName + "-needs-torch",
                          Tr::tr("No torch was found in %1. %2 is built against the one that this Python imports.")
                              .arg(plan.pythonEnv.interpreter, package.name),
                          {}, {both});
    }
    if (plan.usesCuda() && toolkit.missing) {
        checks << blocker("cuda-not-found",
                          Tr::tr("The GPU operators of %1 require a CUDA toolkit; found none.").arg(package.name),
                          {Part::Toolkit}, {withoutCuda()});
    } else if (plan.usesCuda() && python.torchCuda && toolkit.version &&
               toolkit.version.part(0) != python.torchCuda.part(0)) {
        checks << blocker("cuda-version-mismatch",
                          Tr::tr("The installed torch was built with CUDA %1, and refuses extensions from %2.")
                              .arg(python.torchCuda.text(), toolkit.version.text()),
                          {Part::Toolkit});
    }
}

void checkPackages(const Plan& plan, const Evidence& evidence, QList<Check>& checks)
{
    for (const PackagePlan& package : plan.packages.extensions) {
        checkPackageVersion(plan, package, checks);
        const PackageSpec& spec = *package.spec;
        if (evidence.packagesWithoutSource.contains(spec.shortName)) {
            const Fix clone{
                "clone-" + spec.shortName, Tr::tr("Clone it into the work folder"), {{spec.shortName + "-source", {}}}};
            checks << blocker(spec.shortName + "-source-missing",
                              Tr::tr("%1 does not contain the source of %2.").arg(package.source.folder, spec.name), {},
                              {clone});
        }
        for (const OptionalLibrary& library : spec.libraries)
            checkOptionalLibrary(plan, library, evidence, checks);
    }
}

} // namespace kiln
