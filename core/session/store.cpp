#include "core/session/store.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/plan/allocation.h"
#include "core/plan/patches.h"

#include <QDateTime>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

#include <algorithm>

namespace kiln {
namespace {

/// Taken from the file's own text, so that it stays the same when a later release adds members.
/// The stored machine counts too: the script runs the Python and the compiler that it names.
QByteArray acceptanceLine(const QByteArray& content)
{
    const QJsonObject stored = QJsonDocument::fromJson(content).object();
    QJsonArray fields{stored["target"], stored["recipe"], stored["machine"], stored["assumed"]};
    // Undoing a fix edits the recipe. A file without either has the digest that it always had.
    if (!stored["fixes"].toArray().isEmpty() || stored["autoFix"].toBool())
        fields << stored["fixes"] << stored["autoFix"];
    if (stored.contains("destination"))
        fields << stored["destination"];
    return sha256(QJsonDocument(fields).toJson(QJsonDocument::Compact)).toLatin1() + '\n';
}

/// Holds a line for each accepted state of the session, so that copies and backups stay accepted.
QString acceptancePath(const Session& session)
{
    return dataFolder("accepted") + u'/' + session.id;
}

bool isAccepted(const Session& session, const QByteArray& line)
{
    return readFile(acceptancePath(session), 64 * mebibyte).value_or(QByteArray()).contains(line);
}

Result<> recordAcceptance(const Session& session, const QByteArray& line)
{
    if (isAccepted(session, line))
        return {};
    QFile file(acceptancePath(session));
    if (file.open(QIODevice::Append) && file.write(line) == line.size() && file.flush())
        return {};
    return tl::unexpected(unwritable(file));
}

/// A link for each file: adding one needs no lock, and cannot lose another.
void remember(const QString& path)
{
    QFile::link(path, dataFolder("known") + u'/' + sha256(path.toUtf8()));
}

} // namespace

QString SessionFile::name() const
{
    return QFileInfo(path).completeBaseName();
}

QString SessionFile::runCopyFolder() const
{
    const QString place = session.target.place() + u'\n' + session.recipe.workFolder;
    return dataFolder("runs") + u'/' + session.id + u'-' + sha256(place.toUtf8()).left(8);
}

SessionFile newSessionFile(const QString& path)
{
    SessionFile file{QFileInfo(path).absoluteFilePath(), {}, true};
    file.session = Session::create(file.name());
    return file;
}

QString newSessionPath()
{
    const QString stem =
        dataFolder("sessions") + "/build-" + QDateTime::currentDateTime().toString("yyyy-MM-dd-HHmmss");
    QString path = stem + ".kiln";
    for (int number = 2; QFile::exists(path); ++number)
        path = stem + u'-' + QString::number(number) + ".kiln";
    return path;
}

Result<SessionFile> loadSession(const QString& path, const Catalog& catalog)
{
    const auto content = readFile(path, 16 * mebibyte);
    return content.and_then([&](const QByteArray& text) { return parseSession(text, path, catalog); })
        .map([&](const Session& session) {
            const QByteArray line = acceptanceLine(*content);
            return SessionFile{QFileInfo(path).absoluteFilePath(), session, isAccepted(session, line), line};
        });
}

Result<> saveSession(const SessionFile& file)
{
    const QByteArray content = serialise(file.session);
    // In this order, a crash between the two leaves a file that is still accepted.
    return (file.accepted ? recordAcceptance(file.session, acceptanceLine(content)) : Result<>())
        .and_then([&] { return writeFile(file.path, content); })
        .map([&] { remember(file.path); });
}

Result<> acceptSession(SessionFile& file)
{
    return recordAcceptance(file.session, file.loadedDigest).map([&] {
        file.accepted = true;
        remember(file.path);
    });
}

QStringList knownSessions()
{
    QFileInfoList files = QDir(dataFolder("sessions")).entryInfoList({"*.kiln"}, QDir::Files);
    for (const QFileInfo& link : QDir(dataFolder("known")).entryInfoList(QDir::Files))
        files << QFileInfo(link.symLinkTarget());
    std::ranges::stable_sort(files, std::greater(), [](const QFileInfo& file) { return file.lastModified(); });
    QStringList paths;
    for (const QFileInfo& file : files)
        paths << file.absoluteFilePath();
    paths.removeDuplicates();
    return paths;
}

QStringList thingsToAccept(const Session& session, const Catalog& catalog)
{
    const Plan plan = session.plan(catalog);
    QStringList things{
        Tr::tr("Runs on: %1").arg(session.target.prettyName()),
        Tr::tr("Builds and runs the code of: %1")
            .arg(plan.sourceUrl.isEmpty() ? plan.sourceFolder : plan.sourceUrl + u' ' + plan.sourceRef),
        Tr::tr("Work folder: %1").arg(plan.workFolder),
        Tr::tr("Python: %1").arg(plan.python),
    };
    if (!plan.machine.text("conda").isEmpty())
        things << Tr::tr("conda: %1").arg(plan.machine.text("conda"));
    for (const QString& package : session.recipe.condaPackages)
        things << Tr::tr("Installs with conda: %1").arg(package);
    for (const QString& package : session.recipe.pipPackages)
        things << Tr::tr("Installs with pip: %1").arg(package);
    if (session.recipe.freshBuild > 0)
        things << Tr::tr("Removes: %1/build").arg(plan.sourceFolder);
    for (const QString& mirror : session.recipe.network.gitMirrors)
        things << Tr::tr("Mirror: %1").arg(mirror);
    if (session.destination.kind != TargetKind::Described)
        things << Tr::tr("Also reaches: %1").arg(session.destination.prettyName());
    for (const std::optional<Companion>& part : {plan.vision, plan.nccl}) {
        if (part)
            things << Tr::tr("Builds and runs the code of: %1")
                          .arg(part->url.isEmpty() ? part->folder : part->url + u' ' + part->ref);
    }
    if (!session.recipe.modules.isEmpty())
        things << Tr::tr("Loads the modules: %1").arg(session.recipe.modules.join(u' '));
    if (session.recipe.slurm.isOn)
        things << Tr::tr("Submits a job: sbatch %1").arg(slurmOptions(plan).join(u' '));
    if (session.autoFix)
        things << Tr::tr("Applies safe fixes and resumes by itself");
    for (const AppliedFix& applied : session.fixes) {
        for (const Edit& edit : applied.canUndo() ? applied.undo : QList<Edit>())
            things << Tr::tr("If you undo a fix: --%1 %2").arg(edit.option, edit.value);
    }
    for (const QString& folder : plan.pathFolders + plan.libraryFolders)
        things << Tr::tr("Programs and libraries from: %1").arg(folder);
    const Network& network = session.recipe.network;
    for (const QString& address : {network.pipIndex, network.condaMirror, network.proxy}) {
        if (!address.isEmpty())
            things << Tr::tr("Packages through: %1").arg(address);
    }
    for (const QString& program : {plan.toolchain.compiler.path, plan.toolchain.hostCompiler.path})
        things << Tr::tr("Compiler: %1").arg(program);
    things.removeDuplicates();
    for (const auto& [name, setting] : plan.settings.asKeyValueRange())
        things << name + u'=' + setting.value;
    for (const PlannedPatch& patch : plannedPatches(plan)) {
        things << Tr::tr("Patch: %1").arg(patch.name);
        things << patch.text.split(u'\n').replaceInStrings(QRegularExpression("^"), "    ");
    }
    for (QString& thing : things)
        thing = printable(thing.replace(u'\n', u' '));
    return things;
}

} // namespace kiln
