#include "core/script/script.h"

#include "core/base/files.h"
#include "core/base/names.h"
#include "core/base/text.h"
#include "core/plan/allocation.h"
#include "core/plan/costs.h"
#include "core/plan/downloads.h"
#include "core/plan/expectations.h"
#include "core/plan/gate.h"
#include "core/plan/identity.h"
#include "core/plan/nvcc.h"
#include "core/plan/patches.h"
#include "core/plan/plan.h"
#include "core/plan/provision.h"
#include "core/plan/steps.h"
#include "core/recipe/recipesecrets.h"
#include "core/script/programs.h"

#include <QRegularExpression>

namespace kiln {
namespace {

/// The body of the script's settings function. Every value is quoted here, and nowhere else.
class SettingsWriter {
public:
    void section(const QString& title) { m_text += "\n  # " + title + u'\n'; }
    void text(const char* name, const QString& value) { assign(name, shellWord(value)); }
    void path(const char* name, const QString& value) { assign(name, shellPath(value)); }
    void list(const char* name, const QStringList& values) { words(name, values, shellWord); }
    void paths(const char* name, const QStringList& values) { words(name, values, shellPath); }

    void variables(const Plan& plan, bool ofVision)
    {
        m_text += ofVision ? QString("  vision_env=(\n") : "  build_env=(\n";
        for (const auto& [name, setting] : plan.settings.asKeyValueRange()) {
            const Flag* flag = plan.catalog->flag(name);
            if (ofVision != (plan.vision && flag && flag->isForVision()))
                continue;
            const bool isPath =
                !setting.reason.isEmpty() || (flag && (flag->type == FlagType::Path || flag->type == FlagType::File));
            const bool inHome = isPath && setting.value.startsWith("~/");
            const QString word =
                inHome ? u'"' + name + u'=' + shellPath(setting.value).mid(1) : shellWord(name + u'=' + setting.value);
            m_text +=
                "    " + word + (setting.reason.isEmpty() ? QString() : " # " + setting.reason.simplified()) + u'\n';
        }
        m_text += "  )\n";
    }

    QString finished() const { return m_text.mid(1); }

private:
    void assign(const char* name, const QString& word)
    {
        m_text += "  " + QLatin1StringView(name) + u'=' + word + u'\n';
    }

    void words(const char* name, const QStringList& values, QString (*quote)(const QString&))
    {
        constexpr qsizetype width = 90;
        QStringList rows{QString()};
        for (const QString& value : values) {
            if (!rows.last().isEmpty() && rows.last().size() + value.size() > width)
                rows << QString();
            rows.last() += (rows.last().isEmpty() ? QString() : QString(" ")) + quote(value);
        }
        assign(name, rows.size() == 1 ? u'(' + rows.first() + u')' : "(\n    " + rows.join("\n    ") + "\n  )");
    }

    QString m_text;
};

template <class Test>
QStringList flagNames(const Catalog& catalog, Test test)
{
    QStringList names;
    for (const Flag& flag : catalog.flags) {
        if (test(flag))
            names << flag.name;
    }
    return names;
}

/// Each as a title, the option that does without it, and its packages.
QStringList downloadWords(const Plan& plan)
{
    QStringList words;
    for (const Download& download : plan.downloads) {
        QStringList packages;
        if (download.name == u"mkl")
            packages = mklRequirements(plan);
        else if (download.name == u"triton")
            packages = tritonRequirements(plan);
        else
            packages = packagesOf(plan, download.name, plan.provided[download.name]);
        words << download.title << download.offSwitch << packages.join(u' ');
    }
    return words;
}

QStringList cacheEntries(const Plan& plan)
{
    QStringList entries;
    // NNPACK would download six while CMake runs, although the environment has it.
    if (plan.hasCompleteDefaults())
        entries << "PYTHON_SIX_SOURCE_DIR=.";
    for (const Flag& flag : plan.catalog->flags) {
        if (flag.cacheOnly && plan.settings.contains(flag.name))
            entries << flag.name + u'=' + plan.value(flag.name);
    }
    return entries;
}

void writeChoices(SettingsWriter& settings, const Plan& plan)
{
    settings.section("What to build, and where. An empty source_url builds source_dir as it is.");
    settings.text("torch_version", plan.version.text());
    settings.path("work_dir", plan.workFolder);
    settings.path("source_dir", plan.sourceFolder);
    settings.text("source_url", plan.sourceUrl);
    settings.text("source_ref", plan.sourceRef);
    settings.text("fresh_clone", QString::number(plan.recipe.torch().source.freshClone));
    settings.text("output", nameOf(plan.recipe.output));
    settings.text("fresh_build", QString::number(plan.recipe.freshBuild));
    settings.text("redetect", QString::number(plan.recipe.redetect));
    settings.text("recipe_id", recipeIdOf(plan));

    settings.section("The build's variables. Those with a reason were chosen by TorchKiln.");
    settings.variables(plan, false);
    settings.paths("path_folders", plan.pathFolders);
    settings.paths("library_folders", plan.libraryFolders);
    settings.paths("prefix_folders", plan.prefixFolders);

    settings.section("Variables that hold a secret. Export them before running this script.");
    settings.list("secret_variables", secretVariablesOf(plan.recipe));

    settings.section("CMake variables that PyTorch does not read from the environment.");
    settings.list("cmake_cache", cacheEntries(plan));

    settings.section("What CMake's Summary has to say before the long compile begins.");
    settings.list("gate_expects", gateExpectations(plan));

    settings.section("The Python environment.");
    settings.text("env_kind", nameOf(plan.recipe.environment));
    settings.path("base_python", plan.python);
    settings.list("requirements", plan.requirements);
    settings.text("cmake_requirement", plan.cmakeRequirement);
    settings.text("cmake_oldest", plan.line.cmake.oldest.text());
    settings.text("cmake_newest", plan.line.cmake.newest.text());
    settings.path("conda_program", plan.machine.text("conda"));
    settings.list("new_conda_environment", condaEnvironmentPackages(plan));
    settings.list("conda_packages", plan.recipe.condaPackages);

    settings.section(
        "What conda-forge puts in the work folder, so that no root is needed. A ? marks an optional package.");
    settings.list("toolchain_packages", toolchainPackages(plan));
    settings.list("optional_tools", optionalTools(plan));

    settings.section(
        "Of the packages above, those that only the defaults ask for: a name, how to do without, and packages.");
    settings.list("default_downloads", downloadWords(plan));

    settings.section("Mirrors and a proxy, for this build alone.");
    const Network& network = plan.recipe.network;
    settings.text("pip_index", network.pipIndex);
    settings.text("conda_channel", network.condaMirror.isEmpty() ? "conda-forge" : network.condaMirror);
    settings.text("proxy", network.proxy);
    settings.list("git_mirrors", network.gitMirrors);

    settings.section(
        "On a cluster: the modules to load, and what to ask sbatch for. With no options, there is no job.");
    settings.list("modules", plan.recipe.modules);
    settings.list("slurm_options", slurmOptions(plan));

    settings.section("The build machine, for --prepare on another.");
    const Version glibc = plan.machine.version("glibc");
    settings.text("target_arch", plan.machine.text("arch"));
    settings.text("target_glibc", glibc ? glibc.first(2).text() : QString("2.28"));
    settings.text("target_python", plan.toolchain.python.version.first(2).text());

    settings.section("Patches: for each, whether it must fit, its name and its text.");
    settings.list("source_patches", patchWords(plan));
}

void writeCompanions(SettingsWriter& settings, const Plan& plan)
{
    const Companion vision = plan.vision.value_or(Companion());
    settings.section("torchvision, and the variables that it gets besides.");
    settings.path("vision_dir", vision.folder);
    settings.text("vision_url", vision.url);
    settings.text("vision_ref", vision.ref);
    settings.variables(plan, true);

    const Companion nccl = plan.buildsNccl() ? plan.nccl.value_or(Companion()) : Companion();
    QStringList targets;
    for (const Architecture& entry : plan.buildsNccl() ? plan.architectures() : QList<Architecture>()) {
        targets << gencodeOption(entry, "sm");
        if (entry.withPtx)
            targets << gencodeOption(entry, "compute");
    }
    settings.section("An NCCL to build first.");
    settings.text("nccl_url", nccl.url);
    settings.text("nccl_ref", nccl.ref);
    settings.text("nccl_gencode", targets.join(u' '));

    settings.section("What is verified at the end, and the values that it has to see.");
    settings.list("expectations", expectationsOf(plan).words());
}

void writeGovernor(SettingsWriter& settings, const Plan& plan)
{
    settings.section("The governor, and what it may use. A zero sets no limit.");
    settings.text("governed", QString::number(int(plan.isGoverned())));
    settings.text("job_cap", QString::number(plan.jobCap()));
    settings.list("budget", plan.recipe.budget.words());

    QStringList profile;
    for (const CostPart& part : costsOf(plan))
        profile << part.pattern << QString::number(part.seconds) << QString::number(qint64(part.megabytes) * mebibyte)
                << part.title << part.option;
    settings.section(
        "For each kind of file: a pattern, its seconds and bytes, a title, and the switch that leaves it out.");
    settings.list("compile_costs", profile);
}

void writeMethod(SettingsWriter& settings, const Plan& plan)
{
    const BuildCommands& commands = plan.line.commands;
    settings.section("How this release is built: arguments to Python.");
    settings.list("steps", stepsOf(plan));
    settings.list("configure_command", commands.configure);
    settings.list("configure_env", commands.configureEnvironment);
    settings.list("wheel_command", commands.wheel);
    settings.list("develop_command", commands.develop);
    settings.section("Patterns of files that the smoke step compiles, besides one of every target.");
    settings.list("fragile_files", plan.catalog->fragileFiles);

    const Catalog& catalog = *plan.catalog;
    settings.section("Variables whose change costs nothing, and those whose change costs everything.");
    settings.list("run_time_variables",
                  flagNames(catalog, [](const Flag& flag) { return flag.redo == Redo::Nothing; }));
    settings.list("toolchain_variables",
                  flagNames(catalog, [](const Flag& flag) { return flag.redo == Redo::Everything; }));
    settings.section("Like all that begin with USE_, BUILD_ or CMAKE_, these never come from the caller's shell.");
    settings.list("recipe_only_variables", flagNames(catalog, [](const Flag& flag) {
                      return !flag.inherited && !matchesWhole("(USE|BUILD|CMAKE)_.*", flag.name);
                  }));
}

/// A part of the script, without the lines that let shellcheck read it alone.
QString part(const QString& name)
{
    static const QRegularExpression directives(R"(\A(# shellcheck .*\n)+)");
    return resourceText(name).remove(directives);
}

QString embedded(const QString& function, const QString& name)
{
    return u'\n' + function + "() {\n  cat <<'END_OF_PROGRAM'\n" + resourceText("script/" + name) +
           "END_OF_PROGRAM\n}\n";
}

} // namespace

QString renderScript(const Plan& plan)
{
    return renderFunctions(plan) + "\nmain \"$@\"\n";
}

QString scriptDigest(const Plan& plan)
{
    static const QRegularExpression budget(R"((?m)^  budget=\(.*\n)");
    static const QRegularExpression reason(R"((?m)^(    (?:'[^'\n]*'|\\'|[^ '\n])+) # .*)");
    return sha256(renderScript(plan).remove(budget).replace(reason, "\\1").toUtf8());
}

QString renderFunctions(const Plan& plan)
{
    SettingsWriter settings;
    writeChoices(settings, plan);
    writeCompanions(settings, plan);
    writeGovernor(settings, plan);
    writeMethod(settings, plan);
    QString script = "#!/usr/bin/env bash\n";
    for (const QString& option : slurmOptions(plan))
        script += "#SBATCH " + option + u'\n';
    script += "# Builds PyTorch " + plan.version.text() +
              " from source. Made by TorchKiln, which it does not need.\n"
              "# Run it again to resume. `bash build.sh --help` lists its options.\n"
              "\n"
              "if [ -z \"${BASH_VERSION:-}\" ]; then\n"
              "  [ -f \"$0\" ] && exec bash \"$0\" \"$@\"\n"
              "  echo 'This script needs bash.' >&2\n"
              "  exit 2\n"
              "fi\n"
              "set +o posix\n"
              "\n"
              "# shellcheck disable=SC1003,SC1112,SC2016,SC2088,SC2209 # quoted values are meant as they stand\n"
              "settings() {\n" +
              settings.finished() + "}\n";
    const QString parts =
        "steps source fetch late-clones patches offline secrets downloads environment conda gate smoke "
        "build-folder inputs losses kept-tools launcher governor nccl vision wheels record attempt "
        "slurm modules processes";
    for (const QString& name : parts.split(u' '))
        script += part("script/" + name + ".sh");
    script += part("run/verified.sh") + part("script/main.sh");
    script += "\n# ---- Embedded programs -------------------------------------------------------------------------\n";
    return script + verifierFunction() + governorFunction() + buildToolsFunction() +
           embedded("record_program", "record.py") + embedded("dependencies_program", "dependencies.py") +
           embedded("channel_program", "channel.py");
}

} // namespace kiln
