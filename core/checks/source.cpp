#include "core/checks/systemfixes.h"
#include "core/checks/topics.h"

namespace kiln {

void checkSource(const Plan& plan, const Evidence& evidence, QList<Check>& checks)
{
    if (!plan.sourceUrl.isEmpty() && plan.machine.isAbsent("git") && !plan.recipe.provided.contains("git")) {
        checks << blocker("git-missing", Tr::tr("Cloning requires git; found none."), {},
                          {{"provide-git",
                            Tr::tr("Get git from conda-forge into the work folder, without root"),
                            {{"provide", "git"}}},
                           installPackage(plan, "git")});
    }
    if (evidence.hasBuildFiles == false) {
        checks << blocker(
            "source-missing",
            Tr::tr("%1 is no PyTorch source folder: it has neither setup.py nor pyproject.toml.")
                .arg(plan.sourceFolder),
            {}, {{"clone-source", Tr::tr("Clone the release into the work folder instead"), {{"source", {}}}}});
    }
    const bool treeIsRead = plan.tree.source == plan.sourceKey();
    const Version told = evidence.tree ? evidence.tree->version : treeIsRead ? plan.tree.version : Version();
    if (told && told.first(2) != plan.version.first(2)) {
        const QString message =
            Tr::tr("The source says that it is PyTorch %1, but would be built with the commands and limits of %2.");
        checks << warning(
            "source-other-version", message.arg(told.text(), plan.version.text()), {},
            {{"use-source-version", Tr::tr("Build it as %1").arg(told.text()), {{"torch", told.text()}}}});
    }
    const bool clonesUpstreamTag = plan.sourceUrl == plan.catalog->upstreamUrl && !plan.needsTree();
    if (clonesUpstreamTag && !plan.line.releases.contains(plan.version) &&
        plan.line.line != plan.catalog->lines.last().line) {
        const QString last = plan.line.releases.last().text();
        checks << warning("release-unknown",
                          Tr::tr("No PyTorch %1 is known, so the clone is likely to fail.").arg(plan.version.text()),
                          {}, {{"use-known-release", Tr::tr("Build PyTorch %1").arg(last), {{"torch", last}}}});
    }
    if (plan.version.first(2) > plan.line.line) {
        const QString message = treeIsRead ? Tr::tr("PyTorch %1 is newer than the catalogue. Its limits were read from "
                                                    "its own tree; its commands are those of %2.")
                                           : Tr::tr("PyTorch %1 is newer than the catalogue, and is judged as %2. "
                                                    "Refresh the tags to have its own tree read.");
        checks << note("release-not-in-catalogue", message.arg(plan.version.text(), plan.line.line.text()));
    }
}

} // namespace kiln
