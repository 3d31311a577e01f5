#include "app/cli/options.h"

#include "app/cli/console.h"
#include "core/base/names.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/recipe/import.h"
#include "core/recipe/patch.h"
#include "core/recipe/placement.h"
#include "core/recipe/recipesecrets.h"

#include <QCommandLineParser>
#include <QFileInfo>

namespace kiln::cli {
namespace {

QList<QCommandLineOption> allOptions()
{
    QStringList goals;
    for (const Goal& goal : Catalog::builtIn().goals)
        goals << goal.id;
    QStringList providable;
    for (const Providable& part : Catalog::builtIn().providables)
        providable << part.name;
    QStringList slurmNames;
    for (const SlurmKey& key : slurmKeys())
        slurmNames << key.name;
    return {
        {"local", Tr::tr("This machine, which is the default")},
        {"ssh", Tr::tr("Reach the machine, or the host of the prefix or container, with ssh"), "DESTINATION"},
        {"container", Tr::tr("A running Docker or Podman container"), "NAME"},
        {"image", Tr::tr("The container's image; auto takes one that fits the release and CUDA"), "IMAGE|auto"},
        {"engine", Tr::tr("The container's engine, where both are installed"), "docker|podman"},
        {"destination", Tr::tr("A fact of the machine that the wheel is for. FACT= takes it back; none takes all back"),
         "FACT=VALUE"},
        {"destination-ssh", Tr::tr("Probe that machine with ssh"), "DESTINATION"},
        {"destination-via", Tr::tr("Probe that machine through a command prefix"), "PREFIX"},
        {"destination-env", Tr::tr("Read that machine's facts from collect_env's output"), "FILE|-"},
        {"slurm", Tr::tr("Build as a Slurm job: 1, 0, or one of these with a value: %1").arg(slurmNames.join(", ")),
         "KEY=VALUE"},
        {"modules", Tr::tr("Load these environment modules first"), "'NAME...'"},
        {"dockerfile", Tr::tr("Print a Dockerfile that runs the script")},
        {"via", Tr::tr("Reach the machine through a command prefix, such as 'docker exec -i NAME'"), "PREFIX"},
        {"described", Tr::tr("The machine cannot be reached; only assumed facts are known")},
        {"assume", Tr::tr("Correct or supply a fact; none means absent, and an empty value takes it back"),
         "FACT=VALUE"},
        {"from-script", Tr::tr("Read the version and variables from a shell recipe, which is never run"), "FILE"},
        {"goal", Tr::tr("Why you build, which sets defaults: %1").arg(goals.join(", ")), "GOAL"},
        {"torch", Tr::tr("The release"), "VERSION"},
        {"source", Tr::tr("A source folder on the target, a repository to clone, or a release archive"), "DIR|URL"},
        {"ref", Tr::tr("The tag, branch or commit to clone, in place of the release's tag"), "REF"},
        {"archive", Tr::tr("Take upstream's release archive in place of a clone"), "1|0"},
        {"fresh-clone", Tr::tr("Fetch the source afresh, if the number is new"), "NUMBER"},
        {"patch", Tr::tr("Apply this patch. Its text is kept in the session"), "FILE"},
        {"drop-patch", Tr::tr("Take a patch back"), "NAME"},
        {"known-patch", Tr::tr("Turn one of the catalogue's fixes on or off"), "ID=1|0"},
        {"git-mirror",
         Tr::tr("Fetch addresses that begin with FROM from TO, for this build alone. FROM= takes it back"), "FROM=TO"},
        {"work-dir", Tr::tr("The folder on the target for the clone, environment, logs and wheel"), "DIR"},
        {"python", Tr::tr("The Python, on the target"), "PATH"},
        {"env", Tr::tr("A new environment, or that Python's own"), namesOf(EnvironmentKind()).join(u'|')},
        {"conda-package", Tr::tr("Install this into that Python's conda environment first"), "SPEC"},
        {"pip-package", Tr::tr("Install this with pip, in place of the release's own choice"), "SPEC"},
        {"drop-package", Tr::tr("Take a conda or pip package back"), "NAME"},
        {"fresh-build", Tr::tr("Empty the build folder once, on the next run, if the number is higher"), "NUMBER"},
        {"redetect", Tr::tr("Choose the Python, compiler, toolkit and GPUs again, if the number is new"), "NUMBER"},
        {"attempt", Tr::tr("Copy the wheel that this earlier attempt verified"), "NUMBER"},
        {"provide",
         Tr::tr("Put this in the work folder, without root: %1. NAME= takes it back").arg(providable.join(", ")),
         "NAME[=VERSION]"},
        {"vision", Tr::tr("Build torchvision too; the same as --torchvision 1")},
        {"torchvision", Tr::tr("Build torchvision too, or only that, against the Python's own torch"), "1|0|only"},
        {"vision-version", Tr::tr("Its release, in place of the one that goes with PyTorch's"), "VERSION"},
        {"vision-source", Tr::tr("Its source folder on the target, or a repository to clone"), "DIR|URL"},
        {"vision-ref", Tr::tr("Its tag, branch or commit"), "REF"},
        {"nccl", Tr::tr("Which NCCL: one that exists, or a tag or a repository to build"),
         "bundled|none|system|DIR|TAG|URL"},
        {"nccl-ref", Tr::tr("The tag, branch or commit of that repository"), "REF"},
        {"nccl-link", Tr::tr("How that NCCL is linked"), "static|dynamic"},
        {"verify-extension", Tr::tr("Verification also compiles a C++ extension"), "1|0"},
        {"save", Tr::tr("Save the session that would build what this torch lacks"), "SESSION"},
        {"peer-ssh", Tr::tr("Try an all-reduce with a second machine, reached with ssh"), "DESTINATION"},
        {"peer-via", Tr::tr("The same through a command prefix"), "PREFIX"},
        {"peer-python", Tr::tr("A Python there that has torch, so that nothing is installed"), "PATH"},
        {"peer-interface", Tr::tr("The second machine's network interface"), "NAME"},
        {"interface", Tr::tr("The first machine's network interface"), "NAME"},
        {"port", Tr::tr("The port of the rendezvous"), "NUMBER"},
        {"backend", Tr::tr("By default NCCL, where both can use it"), "gloo|nccl"},
        {"limit", Tr::tr("How long each part of that trial may take"), "SECONDS"},
        {"on-destination", Tr::tr("On the machine that the wheel is for, as it was probed")},
        {"pin", Tr::tr("Have the environment's pip refuse to replace it")},
        {"governor", Tr::tr("Admit each compile by its memory. On by default"), "1|0"},
        {"cores", Tr::tr("The most compilers that the governor runs at once. 0 is one a core"), "NUMBER"},
        {"memory", Tr::tr("The most memory that they get, such as 12G. 0 is all that is free"), "SIZE"},
        {"low-priority", Tr::tr("They give way to other programs"), "1|0"},
        {"triton", Tr::tr("Install Triton, for torch.compile on the GPU. By default, wherever it can run"), "1|0|auto"},
        {"defaults",
         Tr::tr("complete downloads what the official wheel has, such as MKL; basic uses only what is installed"),
         "complete|basic"},
        {"verify-checks", Tr::tr("Run only these verification checks; an empty value runs all"), "'NAME...'"},
        {"until", Tr::tr("Stop after this step, such as configure or smoke"), "STEP"},
        {"pip-index", Tr::tr("A mirror for pip, for this build alone"), "URL"},
        {"conda-mirror", Tr::tr("A mirror of conda-forge, for this build alone"), "URL"},
        {"proxy", Tr::tr("A proxy for git, pip and conda, for this build alone"), "URL"},
        {"output", Tr::tr("What to make"), namesOf(OutputKind()).join(u'|')},
        {"unset", Tr::tr("Give a build variable its default back"), "NAME"},
        {"set", Tr::tr("Set a build variable; an empty value keeps it out of the build"), "NAME=VALUE"},
        {"append", Tr::tr("Add words to a build variable"), "NAME=WORDS"},
        {"remove", Tr::tr("Take words out of a build variable"), "NAME=WORDS"},
        {"refresh", Tr::tr("First list the tags of the source's repository")},
        {"detach", Tr::tr("Return once the build runs")},
        {"edits", Tr::tr("Compile again even if no change is seen")},
        {"clean", Tr::tr("Remove PyTorch's build folder first")},
        {"auto-fix", Tr::tr("Apply safe fixes and resume, unattended. The session remembers this")},
        {"no-auto-fix", Tr::tr("Take that consent back")},
        {"secrets-stdin", Tr::tr("Read the secrets from standard input, as the script does")},
        {"for", Tr::tr("Which of the session's secrets: proxy, index, or a part of its address"), "WHAT"},
        {"undo", Tr::tr("Take back that fix, or the last one")},
        {"report", Tr::tr("Print a report for a forum, without secrets or names")},
        {"despite", Tr::tr("Override this blocker"), "ID"},
        {"search", Tr::tr("Only sessions with these words in their name, state, machine or recipe"), "WORDS"},
        {"free", Tr::tr("Remove the parts of this kind"),
         "build|source|environment|toolchain|download|wheel|earlier-wheel"},
        {"keep-files", Tr::tr("Leave the work folder as it is")},
        {"forget", Tr::tr("Remove it from the keychain")},
        {{"yes", "y"}, Tr::tr("Agree to what would otherwise be asked")},
        {"json", Tr::tr("Print JSON")},
        {{"help", "h"}, Tr::tr("Show this")},
    };
}

Result<QList<Edit>> importedEdits(const QString& path)
{
    return readRecipeFile(path == u"-" ? "/dev/stdin" : path)
        .and_then([&](const QString& paste) -> Result<QList<Edit>> {
            const ImportedRecipe imported = importRecipe(paste, Catalog::builtIn());
            QList<Edit> shown = imported.edits;
            extractSecrets(shown);
            for (const Edit& edit : shown)
                print(Tr::tr("Read: --%1 %2").arg(edit.option, shellWord(edit.value)));
            for (const Remark& remark : imported.skipped)
                print(Tr::tr("Line %1 was not understood: %2\n  %3")
                          .arg(QString::number(remark.line), remark.text, remark.message));
            for (const Remark& remark : imported.advice)
                print(Tr::tr("Line %1 is bad advice [%2]: %3\n  %4")
                          .arg(QString::number(remark.line), remark.id, remark.text, remark.message));
            if (imported.edits.isEmpty())
                print(Tr::tr("%1 holds no version or variable that could be read.").arg(path));
            return imported.edits;
        });
}

} // namespace

QList<QCommandLineOption> optionsNamed(const QStringList& names)
{
    QList<QCommandLineOption> options = allOptions();
    options.removeIf([&](const QCommandLineOption& option) { return !names.contains(option.names().first()); });
    return options;
}

QString anchored(const Edit& edit)
{
    const bool isPath = edit.option == u"work-dir" || (edit.option.endsWith("source") && !isUrl(edit.value)) ||
                        (edit.option == u"python" && edit.value.contains(u'/'));
    const bool isRelative = !edit.value.isEmpty() && !edit.value.startsWith(u'/') && !edit.value.startsWith("~/");
    return isPath && isRelative ? QFileInfo(edit.value).absoluteFilePath() : edit.value;
}

Result<> applyRecipeOptions(const Arguments& arguments, Session& session, Secrets& secrets)
{
    const auto imported =
        arguments.isSet("from-script") ? importedEdits(arguments.value("from-script")) : QList<Edit>();
    if (!imported)
        return failure(imported);
    QList<Edit> edits = *imported;
    if (arguments.isSet("vision"))
        edits << Edit{"torchvision", "1"};
    for (const QString& option : editOptions()) {
        for (const QString& value : arguments.values(option)) {
            const Result<Edit> edit = option == u"patch" ? patchEdit(value) : Edit{option, value};
            if (!edit)
                return failure(edit);
            edits << *edit;
            if (session.target.kind == TargetKind::Local)
                edits.last().value = anchored(edits.last());
        }
    }
    secrets = extractSecrets(edits);
    return session.edit(edits, Catalog::builtIn());
}

} // namespace kiln::cli
