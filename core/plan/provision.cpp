#include "core/plan/provision.h"

#include "core/base/lists.h"
#include "core/base/text.h"
#include "core/plan/plan.h"

namespace kiln {
namespace {

bool isArm(const Plan& plan)
{
    return plan.machine.text("arch") == u"aarch64";
}

} // namespace

QStringList packagesOf(const Plan& plan, const QString& name, const Version& version)
{
    const Providable& part = *findBy(plan.catalog->providables, &Providable::name, name);
    const bool isCuda13 = plan.toolchain.toolkit.version.part(0) >= 13 && !part.cuda13Packages.isEmpty();
    return QStringList(isCuda13 ? part.cuda13Packages : part.packages)
        .replaceInStrings("{}", (version ? version : part.versions.first()).text());
}

Version sysrootGlibc(const Plan& plan)
{
    const VersionRange recent{Version(u"2.28")};
    const bool isOld = recent.isTooOld(plan.machine.version("glibc")) || recent.isTooOld(plan.runner.version("glibc"));
    return isOld ? Version(u"2.17") : recent.oldest;
}

QString toolchainFolder(const Plan& plan)
{
    return plan.workFolder + "/toolchain";
}

QString condaCudaTarget(const Plan& plan)
{
    return toolchainFolder(plan) + (isArm(plan) ? QString("/targets/sbsa-linux") : "/targets/x86_64-linux");
}

QStringList toolchainPackages(const Plan& plan)
{
    const QStringList forCuda{"cuda", "cudnn", "nccl", "magma"};
    QStringList packages;
    bool needsCudaPin = false;
    for (const auto& [name, version] : plan.provided.asKeyValueRange()) {
        const bool hasOwnPrefix = (name == u"python" && plan.recipe.environment == EnvironmentKind::Conda) ||
                                  (name == u"cuda" && manualInstaller(plan));
        if (hasOwnPrefix || (forCuda.contains(name) && !plan.usesCuda()))
            continue;
        packages << packagesOf(plan, name, version);
        needsCudaPin = needsCudaPin || forCuda.contains(name);
    }
    if (needsCudaPin && plan.toolchain.toolkit.version)
        packages << "cuda-version=" + plan.toolchain.toolkit.version.first(2).text();
    if (plan.provided.contains("gcc")) {
        packages << QString("sysroot_linux-%1=%2").arg(isArm(plan) ? u"aarch64" : u"64", sysrootGlibc(plan).text());
        // The machine may have no ar, and this gcc does not see the system's image libraries.
        if (plan.hasCompleteDefaults())
            packages << "binutils" << (plan.vision ? QStringList{"libpng", "libjpeg-turbo"} : QStringList());
    }
    return packages;
}

QStringList condaEnvironmentPackages(const Plan& plan)
{
    const bool isConda = plan.recipe.environment == EnvironmentKind::Conda;
    return isConda ? packagesOf(plan, "python", plan.toolchain.python.version) : QStringList();
}

const CudaInstaller* manualInstaller(const Plan& plan)
{
    return findBy(plan.catalog->installers, &CudaInstaller::cuda, plan.recipe.provided.value("cuda"));
}

QString manualToolkitFolder(const Plan& plan, const CudaInstaller& installer)
{
    return plan.workFolder + "/cuda-" + installer.cuda.text();
}

QStringList installerCommands(const Plan& plan, const CudaInstaller& installer)
{
    const QString folder = shellPath(manualToolkitFolder(plan, installer));
    QStringList commands{QString("mkdir -p %1 && cd %2").arg(folder, shellPath(plan.workFolder)),
                         "wget -c " + installer.url,
                         QString("sh %1 --silent --toolkit --override --no-man-page --toolkitpath=%2 --defaultroot=%2")
                             .arg(installer.url.section(u'/', -1), folder)};
    for (const QString& archive : installer.archives) {
        commands << QString("wget -O - %1 | tar -xJ -C %2 --strip-components=1 --keep-directory-symlink --transform "
                            "'s,/lib/,/lib64/,'")
                        .arg(archive, folder);
    }
    return commands;
}

} // namespace kiln
