#include "core/base/json.h"
#include "core/base/text.h"
#include "core/machine/readers.h"

#include "core/base/lists.h"
#include <QJsonDocument>

#include <algorithm>

namespace kiln {
namespace {

/// Tools answer in any order; the first field says in which they were asked.
QList<QStringList> ranked(const Records& records, const QString& kind)
{
    QList<QStringList> found = records.all(kind);
    std::ranges::stable_sort(found, {}, [](const QStringList& fields) { return fields.value(0).toInt(); });
    return found.mid(0, mostInstallations);
}

template <class T>
void notePreferred(Machine& machine, const QString& id, const QList<T>& found, bool noneExists)
{
    if (!found.isEmpty())
        noteFact(machine, id, found.first().version.text(), found.first().path);
    else if (noneExists)
        noteFact(machine, id, absent, "PATH");
}

void readCompilers(const Records& records, Machine& machine)
{
    for (const QStringList& fields : ranked(records, "compiler")) {
        // clang defines gcc's macros too, so it is tried first.
        for (const QString& family : QStringList{"clang", "gcc"}) {
            const Version version(captured(family + R"( (\d+ \d+ \d+))", fields.value(4)).replace(u' ', u'.'));
            if (version) {
                machine.compilers << Compiler{family, version, fields.value(1), fields.value(2),
                                              !fields.value(3).isEmpty()};
                break;
            }
        }
    }
    const bool allAnswered = records.field("compilers") == QString::number(machine.compilers.size());
    for (const QString& family : QStringList{"gcc", "clang"}) {
        QList<Compiler> same = machine.compilers;
        same.removeIf([&](const Compiler& compiler) { return compiler.family != family; });
        notePreferred(machine, family, same, allAnswered);
    }
}

void readTools(const Records& records, Machine& machine)
{
    for (const QStringList& fields : records.all("tool").mid(0, mostInstallations)) {
        const QString name = fields.value(0);
        const QString pattern = name == u"ninja" ? QString(R"(^(\d+\.\d+(?:\.\d+)?))")
                                                 : QString(R"(\b[a-z]+3? version (\d+\.\d+(?:\.\d+)?))");
        if (fields.size() == 1)
            noteFact(machine, name, absent, "PATH");
        else
            noteFact(machine, name, captured(pattern, fields.value(2)), fields.value(1));
    }
    for (const QString& id : QStringList{"conda", "mpi"}) {
        if (records.has(id))
            noteFact(machine, id, records.field(id).isEmpty() ? absent : records.field(id), "PATH");
    }
    if (records.has("blas")) {
        QStringList names;
        for (const QString& file : records.all("blas").value(0))
            names << captured(R"(/lib([a-z]+)\w*\.so$)", file);
        names.removeDuplicates();
        noteFact(machine, "blas", names.isEmpty() ? absent : names.join(", "),
                 names.isEmpty() ? "/usr/lib" : records.field("blas"));
    }
}

void readPythons(const Records& records, Machine& machine)
{
    for (const QStringList& fields : ranked(records, "python")) {
        const QString description = captured(R"((\{"path".*\}))", fields.value(2));
        Python python;
        if (json::read(QJsonDocument::fromJson(description.toUtf8()).object(), python) || !python.version)
            continue;
        // A shim's answer depends on the folder that it runs in, so the real program is kept.
        if (!fields.value(1).contains("/shims/") || !python.path.startsWith(u'/'))
            python.path = fields.value(1);
        if (!findBy(machine.pythons, &Python::path, python.path))
            machine.pythons << python;
    }
    notePreferred(machine, "python", machine.pythons, records.field("pythons") == u"0");
    if (!machine.pythons.isEmpty()) {
        const Python& python = machine.pythons.first();
        noteFact(machine, "numpy", python.numpy ? python.numpy.text() : absent, python.path);
    }
}

void readToolkits(const Records& records, Machine& machine)
{
    for (const QStringList& fields : ranked(records, "toolkit")) {
        Toolkit toolkit{.path = fields.value(1),
                        .version = Version(captured(R"(release (\d+\.\d+))", fields.value(2))),
                        .newestGcc = Version(captured(R"(__GNUC__ > (\d+))", fields.value(4))),
                        .isComplete = !fields.value(5).isEmpty(),
                        .targetFolder = captured(R"(^(.*/targets/[^/]+)/include/cuda_runtime\.h$)", fields.value(5)),
                        .hasCufile = fields.value(6).isEmpty()};
        for (const QString& word : fields.value(3).split(u' ').mid(0, 4 * mostInstallations)) {
            if (QString digits = captured(R"(^compute_(\d{2,3})$)", word); !digits.isEmpty())
                toolkit.architectures << Version(digits.insert(digits.size() - 1, u'.'));
        }
        std::ranges::sort(toolkit.architectures);
        if (toolkit.version)
            machine.toolkits << toolkit;
    }
    // A script on the PATH that only calls another toolkit's nvcc is no toolkit.
    machine.toolkits.removeIf([all = machine.toolkits](const Toolkit& toolkit) {
        return !toolkit.isComplete && std::ranges::any_of(all, [&](const Toolkit& other) {
            return other.isComplete && other.version == toolkit.version;
        });
    });
    notePreferred(machine, "cuda", machine.toolkits, records.field("toolkits") == u"0");
}

Version cudaOfLibrary(const Records& records, const QString& name, const QString& path)
{
    for (const QStringList& fields : records.all(name + "-cuda")) {
        const int number = captured(R"(^cuda (\d{4,5})\b)", fields.value(1)).toInt();
        if (fields.value(0) == path && number > 0)
            return Version(QString("%1.%2").arg(number / 1000).arg(number % 1000 / 10));
    }
    return {};
}

QList<CudaLibrary> readLibrary(const Records& records, const QString& name, Machine& machine)
{
    QList<CudaLibrary> found;
    for (const QStringList& fields : records.all(name).mid(0, mostInstallations)) {
        const auto macro = [&](const char* suffix) {
            return captured(QLatin1StringView(suffix) + QString(R"(\w*\s+(\d+))"), fields.value(0));
        };
        const Version version(macro("_MAJOR") + u'.' + macro("_MINOR") + u'.' + macro("_PATCH"));
        if (version) {
            found << CudaLibrary{fields.value(1),
                                 version,
                                 fields.value(2),
                                 fields.value(3).contains(".so"),
                                 fields.value(3).contains("_static.a"),
                                 cudaOfLibrary(records, name, fields.value(1)),
                                 fields.value(4)};
        }
    }
    notePreferred(machine, name, found, records.has("libraries") && !records.has(name));
    return found;
}

} // namespace

void readSoftware(const Records& records, Machine& machine)
{
    readCompilers(records, machine);
    readTools(records, machine);
    readPythons(records, machine);
    readToolkits(records, machine);
    machine.cudnns = readLibrary(records, "cudnn", machine);
    machine.nccls = readLibrary(records, "nccl", machine);
}

} // namespace kiln
