#include "ui/log/diagnosewindow.h"

#include "core/base/tr.h"
#include "core/controllers/logreader.h"
#include "ui/log/logpanel.h"
#include "ui/log/logview.h"
#include "ui/log/reportdialog.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/remembered.h"

#include <QBoxLayout>
#include <QDropEvent>
#include <QFileInfo>
#include <QMimeData>
#include <QPushButton>

namespace kiln {

QStringList localFilesOf(const QMimeData& data)
{
    QStringList paths;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile())
            paths << url.toLocalFile();
    }
    return paths;
}

DiagnoseWindow::DiagnoseWindow(const QString& path)
    : DiagnoseWindow(path, path == u"-" ? Tr::tr("Standard input") : QFileInfo(path).fileName())
{
}

DiagnoseWindow::DiagnoseWindow(const QString& path, const QString& name)
    : DiagnoseWindow(name, std::make_shared<LogScan>(path, LogScanner::Scope::Everything))
{
}

DiagnoseWindow::DiagnoseWindow(const QString& name, std::shared_ptr<LogScan> scan)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setAcceptDrops(true);
    setWindowTitle(Tr::tr("%1 – TorchKiln").arg(name));
    auto* problem = new Banner("logProblem");
    auto* panel = new LogPanel;
    panel->view().setFollowing(false);
    QPushButton* help = plainButton(Tr::tr("Ask for &help…"), "askForHelp");
    help->setEnabled(false);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(problem, 0, Qt::AlignTop);
    layout->addWidget(panel, 1);
    layout->addWidget(help, 0, Qt::AlignRight);
    keepSize(*this, "diagnosis", {1120, 640});

    connect(help, &QPushButton::clicked, this, [this] { (new ReportDialog(this, m_report, std::nullopt))->open(); });
    connect(
        new LogReader(std::move(scan), this), &LogReader::reportAvailable, this, [=, this](const BuildReport& report) {
            m_report = report;
            const bool isRefused = report.problem && report.logSize == 0;
            problem->showError(report.problem);
            panel->setVisible(!isRefused);
            help->setVisible(!isRefused);
            help->setEnabled(!report.behind);
            panel->extend(report);
            panel->showFindings(
                report,
                report.behind
                    ? Tr::tr("Reading…")
                    : Tr::tr("No error was found. If the log just ends, the build may have been killed from outside."));
            // Unless the user has gone somewhere meanwhile.
            if (!report.behind && !report.findings.isEmpty() && panel->view().currentLine() == 0)
                panel->view().showLine(report.findings.first().line());
        });
}

bool DiagnoseWindow::canOpen(const QMimeData& data)
{
    return data.hasUrls() ? !localFilesOf(data).isEmpty() : data.hasText();
}

void DiagnoseWindow::open(const QMimeData& data)
{
    for (const QString& path : localFilesOf(data))
        (new DiagnoseWindow(path))->show();
    if (!data.hasUrls())
        (new DiagnoseWindow(Tr::tr("Pasted log"), std::make_shared<LogScan>(data.text().toUtf8())))->show();
}

void DiagnoseWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (canOpen(*event->mimeData()))
        event->accept();
}

void DiagnoseWindow::dropEvent(QDropEvent* event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
    open(*event->mimeData());
}

} // namespace kiln
