#pragma once

#include "core/base/version.h"

#include <QMap>
#include <QStringList>

#include <optional>

namespace kiln {

/// The value of a fact about something that was looked for and is not there.
constexpr QLatin1StringView absent("none");

struct Fact {
    QString value;
    /// The file or program that said so. Empty for what the user supplied.
    QString source;

    static void fields(auto& self, auto&& field)
    {
        field("value", self.value);
        field("source", self.source);
    }
};

struct Compiler {
    /// "gcc" or "clang".
    QString family;
    Version version;
    QString path;
    QString cPath;
    /// CMake picks this one unasked.
    bool isDefault = false;

    static void fields(auto& self, auto&& field)
    {
        field("family", self.family);
        field("version", self.version);
        field("path", self.path);
        field("cPath", self.cPath);
        field("isDefault", self.isDefault);
    }
};

/// The abilities default to the best case, since an unknown fact never blocks.
struct Python {
    QString path;
    Version version;
    /// "system", "venv" or "conda".
    QString kind;
    QString prefix;
    /// The conda environment whose libraries it loads, also for a venv made from one.
    QString condaPrefix;
    Version numpy;
    bool hasHeaders = true;
    bool canMakeVenv = true;
    bool hasPip = true;
    bool externallyManaged = false;
    bool writable = true;
    /// The torch that it has, and the CUDA that this was built with.
    Version torch;
    Version torchCuda;
    Version torchRocm;
    Version torchStandard;
    bool torchHasOldAbi = false;
    /// The installed packages with "torch" in their names, which other packages may need.
    QStringList torchPackages;

    /// False for one that was never probed, as on a described machine.
    bool isKnownToLackTorch() const { return !torch && !prefix.isEmpty(); }

    static void fields(auto& self, auto&& field)
    {
        field("path", self.path);
        field("version", self.version);
        field("kind", self.kind);
        field("prefix", self.prefix);
        field("condaPrefix", self.condaPrefix);
        field("numpy", self.numpy);
        field("hasHeaders", self.hasHeaders);
        field("canMakeVenv", self.canMakeVenv);
        field("hasPip", self.hasPip);
        field("externallyManaged", self.externallyManaged);
        field("writable", self.writable);
        field("torch", self.torch);
        field("torchCuda", self.torchCuda);
        field("torchRocm", self.torchRocm);
        field("torchStandard", self.torchStandard);
        field("torchOldAbi", self.torchHasOldAbi);
        field("torchPackages", self.torchPackages);
    }
};

struct Toolkit {
    QString path;
    Version version;
    /// What the toolkit says of itself; empty where it cannot.
    QList<Version> architectures;
    Version newestGcc;
    /// False for an nvcc without the runtime's headers.
    bool isComplete = true;
    /// Set if the headers are only under targets/, as in a conda environment.
    QString targetFolder;
    bool hasCufile = true;

    static void fields(auto& self, auto&& field)
    {
        field("path", self.path);
        field("version", self.version);
        field("architectures", self.architectures);
        field("newestGcc", self.newestGcc);
        field("isComplete", self.isComplete);
        field("targetFolder", self.targetFolder);
        field("hasCufile", self.hasCufile);
    }
};

/// An installation of cuDNN or NCCL. The path is its header's folder.
struct CudaLibrary {
    QString path;
    Version version;
    QString libraryFolder;
    bool hasShared = true;
    bool hasStatic = true;
    /// The CUDA that it was built with, if it says.
    Version cuda;
    /// The conda environment that it belongs to, if any.
    QString environment;

    static void fields(auto& self, auto&& field)
    {
        field("path", self.path);
        field("version", self.version);
        field("libraryFolder", self.libraryFolder);
        field("hasShared", self.hasShared);
        field("hasStatic", self.hasStatic);
        field("cuda", self.cuda);
        field("environment", self.environment);
    }
};

struct Gpu {
    QString name;
    Version capability;
    qint64 memory = 0;

    static void fields(auto& self, auto&& field)
    {
        field("name", self.name);
        field("capability", self.capability);
        field("memory", self.memory);
    }
};

/// What is known of a machine. A fact that is not in the map is unknown. Where there can be several
/// of a thing, the fact describes the first of its list, which is the one that the machine prefers.
struct Machine {
    QMap<QString, Fact> facts;
    QList<Compiler> compilers;
    QList<Python> pythons;
    QList<Toolkit> toolkits;
    QList<CudaLibrary> cudnns;
    QList<CudaLibrary> nccls;
    QList<Gpu> gpus;

    /// Empty for an unknown or absent fact.
    QString text(const QString& id) const;
    Version version(const QString& id) const { return Version(text(id)); }
    std::optional<qint64> size(const QString& id) const;
    bool isAbsent(const QString& id) const { return facts.value(id).value == absent; }
    bool isAssumed(const QString& id) const { return facts.contains(id) && facts[id].source.isEmpty(); }
    bool isOn(const QString& id) const { return text(id) == u"1"; }
    /// The distinct capabilities of the GPUs, lowest first.
    QList<Version> capabilities() const;
    /// Replaces a leading "~" where the home folder is known.
    QString expandHome(const QString& path) const;

    /// Fills unknown facts from an earlier probe: one slow answer must not change a build's flags.
    void keepKnownFacts(const Machine& earlier);

    static void fields(auto& self, auto&& field)
    {
        field("facts", self.facts);
        field("compilers", self.compilers);
        field("pythons", self.pythons);
        field("toolkits", self.toolkits);
        field("cudnn", self.cudnns);
        field("nccl", self.nccls);
        field("gpus", self.gpus);
    }
};

} // namespace kiln
