#include "ui/windows/diagnosewindow.h"

#include "core/base/tr.h"
#include "core/session/logreader.h"
#include "ui/log/logpanel.h"
#include "ui/log/logview.h"
#include "ui/widgets/banner.h"

#include <QBoxLayout>
#include <QFileInfo>

namespace kiln {

DiagnoseWindow::DiagnoseWindow(const QString& path)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(Tr::tr("%1 – TorchKiln").arg(QFileInfo(path).fileName()));
    auto* problem = new Banner("logProblem");
    auto* panel = new LogPanel;
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(problem);
    layout->addWidget(panel, 1);
    resize(1120, 640);

    connect(new LogReader(path, this), &LogReader::reportAvailable, this, [problem, panel](const BuildReport& report) {
        problem->showError(report.problem);
        panel->view().extend(report);
        panel->showFindings(report.findings, nullptr,
                            report.behind ? Tr::tr("Reading…") : Tr::tr("No known failure was found."));
        if (!report.behind && !report.findings.isEmpty())
            panel->view().showLine(report.findings.first().line());
    });
}

} // namespace kiln
