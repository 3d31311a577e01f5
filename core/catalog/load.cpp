#include "core/base/datafile.h"
#include "core/base/files.h"
#include "core/base/names.h"
#include "core/catalog/catalog.h"

namespace kiln {
namespace {

template <class Enum>
Enum readName(const DataTable& table, const char* key, Enum fallback)
{
    const auto value = fromName<Enum>(table.text(key, nameOf(fallback)));
    if (!value)
        table.complain(QLatin1StringView(key) + " must be one of " + namesOf(fallback).join(", "));
    return value.value_or(fallback);
}

void readReleases(const DataTable& file, Catalog& catalog)
{
    catalog.upstreamUrl = file.requiredText("upstream");
    ReleaseLine line;
    for (const DataTable& table : file.tables("line")) {
        line.releases.clear();
        for (const QString& release : table.texts("releases"))
            line.releases << Version(release);
        line.line = line.releases.value(0).first(2);
        BuildCommands& commands = line.commands;
        commands.wheel = table.texts("wheel", commands.wheel);
        commands.develop = table.texts("develop", commands.develop);
        commands.configure = table.texts("configure", commands.configure);
        commands.configureEnvironment = table.texts("configure_environment", commands.configureEnvironment);
        line.requirements = table.texts("requirements", line.requirements);
        line.numpy = table.range("numpy", line.numpy);
        line.setuptools = table.range("setuptools", line.setuptools);
        line.cmake = table.range("cmake", line.cmake);
        line.python = table.range("python", line.python);
        catalog.lines << line;
    }
}

void readFlags(const DataTable& file, Catalog& catalog)
{
    for (const DataTable& group : file.tables("group")) {
        for (const DataTable& table : group.tables("flags")) {
            catalog.flags << Flag{.name = table.requiredText("name"),
                                  .group = group.requiredText("title"),
                                  .help = table.requiredText("help"),
                                  .type = readName(table, "type", FlagType::Switch),
                                  .upstreamDefault = table.text("default"),
                                  .choices = table.texts("choices"),
                                  .releases = table.range("releases"),
                                  .redo = readName(table, "redo", Redo::Configure),
                                  .needs = table.texts("needs"),
                                  .excludes = table.texts("excludes"),
                                  .common = table.flag("common"),
                                  .inherited = table.flag("inherited"),
                                  .omitWhenOff = table.flag("omit_when_off")};
        }
    }
}

void readGpus(const DataTable& file, Catalog& catalog)
{
    for (const DataTable& table : file.tables("gpu")) {
        catalog.gpus << GpuFamily{table.version("capability"), table.requiredText("family"), table.texts("models"),
                                  table.texts("socs"), table.flag("rare")};
    }
}

void readToolchains(const DataTable& file, Catalog& catalog)
{
    for (const DataTable& table : file.tables("libstdcxx"))
        catalog.libstdcxx << LibstdcxxRelease{table.version("gcc"), table.version("glibcxx")};
}

} // namespace

Result<Catalog> Catalog::load()
{
    using Reader = void (*)(const DataTable&, Catalog&);
    const QList<std::pair<QString, Reader>> files{{"releases.toml", readReleases},
                                                  {"flags.toml", readFlags},
                                                  {"gpus.toml", readGpus},
                                                  {"toolchains.toml", readToolchains}};
    Catalog catalog;
    for (const auto& [name, read] : files) {
        const auto file = DataTable::parse(resourceText("catalog/" + name), name);
        if (!file)
            return failure(file);
        read(*file, catalog);
        if (const auto finished = file->finish(); !finished)
            return failure(finished);
    }
    return catalog;
}

} // namespace kiln
