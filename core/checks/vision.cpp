#include "core/checks/systemfixes.h"
#include "core/checks/topics.h"

namespace kiln {

void checkInstalledTorch(const Plan& plan, QList<Check>& checks)
{
    const auto& python = plan.toolchain.python;
    const auto& toolkit = plan.toolchain.toolkit;
    const Fix both{"build-torch-too", Tr::tr("Build PyTorch too"), {{"torchvision", "1"}}};
    if (plan.recipe.environment == EnvironmentKind::Venv || plan.recipe.environment == EnvironmentKind::Conda) {
        checks << blocker(
            "vision-needs-torch", Tr::tr("A new environment has no torch to build torchvision against."), {},
            {{"use-existing", Tr::tr("Build in that Python's own environment"), {{"env", "existing"}}}, both});
    } else if (!python.torch && !python.prefix.isEmpty()) {
        checks << warning(
            "vision-needs-torch",
            Tr::tr("No torch was found in %1. torchvision is built against the one that this Python imports.")
                .arg(plan.python),
            {}, {both});
    }
    if (plan.usesCuda() && toolkit.missing) {
        checks << blocker("cuda-not-found", Tr::tr("torchvision's GPU operators require a CUDA toolkit; found none."),
                          {Part::Toolkit}, {withoutCuda()});
    } else if (plan.usesCuda() && python.torchCuda && toolkit.version &&
               toolkit.version.part(0) != python.torchCuda.part(0)) {
        checks << blocker("cuda-version-mismatch",
                          Tr::tr("The installed torch was built with CUDA %1, and refuses extensions from %2.")
                              .arg(python.torchCuda.text(), toolkit.version.text()),
                          {Part::Toolkit});
    }
}

void checkVision(const Plan& plan, const Evidence& evidence, QList<Check>& checks)
{
    if (!plan.vision)
        return;
    const Version matching = plan.line.visionFor(plan.version);
    if (plan.vision->version.first(2) != matching.first(2)) {
        checks << warning("torchvision-torch-mismatch",
                          Tr::tr("PyTorch %1 goes with torchvision %2. %3 may not compile against it.")
                              .arg(plan.version.text(), matching.text(), plan.vision->version.text()),
                          {},
                          {{"matching-torchvision",
                            Tr::tr("Clone torchvision %1").arg(matching.text()),
                            {{"vision-version", {}}, {"vision-source", {}}, {"vision-ref", {}}}}});
    }
    if (evidence.lacksVisionSource) {
        checks << blocker("vision-source-missing",
                          Tr::tr("%1 is no torchvision source folder.").arg(plan.vision->folder), {},
                          {{"clone-vision", Tr::tr("Clone it into the work folder"), {{"vision-source", {}}}}});
    }
    if (!evidence.missingHeaders.isEmpty()) {
        Fix without{"no-codecs", Tr::tr("Build without them")};
        for (const QString& header : evidence.missingHeaders)
            without.edits << Edit::set(header == u"png.h" ? QString("TORCHVISION_USE_PNG") : "TORCHVISION_USE_JPEG",
                                       "0");
        checks << warning("torchvision-codec-missing",
                          Tr::tr("torchvision would be built unable to decode images: there is no %1.")
                              .arg(evidence.missingHeaders.join(", ")),
                          {}, {installPackage(plan, "codecs"), without});
    }
}

} // namespace kiln
