#include "core/building/helpreport.h"

#include "core/base/names.h"
#include "core/base/text.h"
#include "core/diagnosis/redaction.h"
#include "core/plan/changes.h"
#include "core/plan/patches.h"

#include <QDir>
#include <QSysInfo>

// The report is in English, as PyTorch's forum is.

namespace kiln {
namespace {

/// No run of backticks inside can close it.
QString codeBlock(const QStringList& lines)
{
    const QString text = printable(lines.join(u'\n'));
    QString fence = "```";
    while (text.contains(fence))
        fence += u'`';
    return fence + "text\n" + text + u'\n' + fence + u'\n';
}

QString section(const QString& title, const QStringList& lines)
{
    return lines.isEmpty() ? QString() : "\n### " + title + "\n\n" + codeBlock(lines);
}

/// Cuts at spaces, since half of a secret would no longer be known for one.
QString abridged(const QString& line, qsizetype side)
{
    const qsizetype head = line.lastIndexOf(u' ', side);
    const qsizetype tail = line.indexOf(u' ', -side);
    if (line.size() <= 2 * side)
        return line;
    return line.left(std::max<qsizetype>(head, 0)) + " […]" + (tail < 0 ? QString() : line.mid(tail));
}

/// Around a line, or the end of the log for line zero.
QStringList excerpt(const QString& path, qint64 centre)
{
    constexpr qsizetype linesBefore = 12;
    constexpr qsizetype linesAfter = 12;
    constexpr qsizetype kept = linesBefore + 1 + linesAfter;
    std::vector<std::string> ring(kept);
    qint64 count = 0;
    const auto isDone = [&] { return centre > 0 && count >= centre + linesAfter; };
    const auto take = [&](std::string_view line, qint64) {
        if (!isDone())
            ring[count++ % kept] = line;
    };
    LineSplitter splitter;
    QFile log(path);
    for (bool more = !path.isEmpty() && log.open(QIODevice::ReadOnly); more && !isDone();) {
        const QByteArray piece = log.read(mebibyte);
        splitter.feed({piece.constData(), static_cast<size_t>(piece.size())}, take);
        more = !piece.isEmpty();
    }
    splitter.finish(take);
    QStringList lines;
    for (qint64 index = std::max<qint64>(0, centre > 0 ? centre - 1 - linesBefore : count - kept); index < count;
         ++index)
        lines << abridged(displayText(ring[index % kept]), 300);
    return lines;
}

QStringList describeFindings(const QList<Finding>& findings)
{
    QStringList lines;
    for (const Finding& finding : findings.mid(0, 5)) {
        lines << QString("%1, line %2, count %3")
                     .arg(finding.rule->kind, QString::number(finding.line()), QString::number(finding.count))
              << "  " + abridged(finding.excerpt, 250);
        if (!finding.file.isEmpty())
            lines << "  failed file: " + finding.file;
        if (!finding.command.isEmpty())
            lines << "  command: " + abridged(finding.command, 400);
    }
    return lines;
}

QStringList describeMachine(const Machine& machine)
{
    QStringList lines;
    for (const auto& [id, fact] : machine.facts.asKeyValueRange()) {
        if (id != u"home")
            lines << id + ": " + fact.value;
    }
    for (const Gpu& gpu : machine.gpus)
        lines << QString("GPU: %1 (%2)").arg(gpu.name, gpu.capability.text());
    return lines;
}

QStringList describeRecipe(const Plan& plan)
{
    const Toolchain& tools = plan.toolchain;
    const auto known = [](const Version& version) { return version ? version.text() : QString("unknown"); };
    QStringList lines{"PyTorch " + plan.release().text(), "source: " + plan.source().origin(),
                      QString("Python %1 (%2), output: %3")
                          .arg(known(tools.python.version), nameOf(plan.recipe.environment), plan.recipe.output),
                      "compiler: " + tools.compiler.family + u' ' + known(tools.compiler.version),
                      "requirements: " + plan.pythonEnv.requirements.join(u' ')};
    for (const PackagePlan& package : plan.packages.extensions)
        lines << package.spec->name + ": " + package.source.origin();
    if (plan.packages.nccl)
        lines << "NCCL: " + plan.packages.nccl->source.origin();
    lines << "catalogue: " + QString::number(plan.catalog->revision);
    for (const PlannedPatch& patch : plannedPatches(plan))
        lines << "patch: " + patch.name;
    if (plan.usesCuda())
        lines << QString("CUDA %1, cuDNN %2").arg(known(tools.toolkit.version), known(tools.cudnn.version));
    for (const auto& [name, setting] : plan.environment.settings.asKeyValueRange())
        lines << name + u'=' + shellWord(setting.value);
    return lines;
}

} // namespace

QString helpReport(const BuildReport& report, const Session* session)
{
    PrivateNames names{{qEnvironmentVariable("USER"), QDir::home().dirName(), report.status.user},
                       {QSysInfo::machineHostName(), report.status.host}};
    QList<std::pair<QString, QStringList>> sections{
        {"What failed", describeFindings(report.findings)},
        {"Log", excerpt(report.logPath, report.findings.isEmpty() ? 0 : report.findings.first().line())}};
    if (session) {
        const Plan plan = session->plan(Catalog::current());
        for (const QString& host : {session->target.host, session->destination.host}) {
            names.users << captured(R"(^(?:ssh://)?(.*)@)", host);
            names.hosts << captured(R"(([\w.+-]+)(?::\d+)?$)", host);
        }
        names.users << QDir(plan.hosts.build.text("home")).dirName();
        QStringList tried;
        for (const AppliedFix& applied : judged(session->fixes, report.status.attempt, report.findings)) {
            tried << applied.fix.id + (applied.hasFailed ? QString(", did not help") : QString()) +
                         (applied.isUndone ? QString(", undone") : QString());
            for (const Edit& edit : applied.fix.edits)
                tried << "  --" + edit.option + u' ' + edit.value;
        }
        sections << std::pair(QString("Machine"), describeMachine(plan.hosts.build))
                 << std::pair(QString("Recipe"), describeRecipe(plan))
                 << std::pair(QString("Fixes tried"), tried.isEmpty() ? QStringList{"none"} : tried);
    }
    // All at once, since one section may give away a name that another uses; but not the headings.
    const QChar separator(0x1f);
    QStringList texts;
    for (const auto& [title, lines] : sections)
        texts << printable(lines.join(u'\n')) + u'\n';
    texts = redacted(texts.join(separator + QString("\n")), names).split(separator + QString("\n"));
    QString text = "## Building PyTorch from source fails\n";
    for (qsizetype index = 0; index < sections.size(); ++index) {
        if (!sections[index].second.isEmpty())
            text += section(sections[index].first, {texts.value(index).chopped(texts.value(index).isEmpty() ? 0 : 1)});
    }
    return text + "\nWritten by TorchKiln. SECRET, USER, HOST and ADDRESS stand for what was taken out.\n";
}

} // namespace kiln
