#include "ui/windows/startwindow.h"

#include "core/base/tr.h"
#include "core/deploy/installed.h"
#include "ui/dialogs/secretsdialog.h"
#include "ui/log/diagnosewindow.h"
#include "ui/sessions/sessionactions.h"
#include "ui/sessions/sessionlist.h"
#include "ui/targets/dialogprompter.h"
#include "ui/verify/installeddialog.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/remembered.h"
#include "ui/windows/preferencebuttons.h"
#include "ui/windows/wizard.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QDropEvent>
#include <QLabel>
#include <QPushButton>
#include <QShortcut>

namespace kiln {

StartWindow::StartWindow()
    : m_problem(new Banner("startProblem")), m_restart(new Banner("restartNote")), m_sessions(new SessionList)
{
    setWindowTitle("TorchKiln");
    setAcceptDrops(true);
    new DialogPrompter(this);
    auto* actions = new SessionActions(*m_sessions);
    auto* library = new QHBoxLayout;
    library->addWidget(m_sessions, 1);
    library->addWidget(actions);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(18, 14, 18, 18);
    layout->addLayout(makeHeader());
    layout->addSpacing(8);
    layout->addLayout(makeButtons());
    layout->addWidget(m_restart);
    layout->addWidget(m_problem);
    layout->addLayout(library, 1);
    keepSize(*this, "start", {920, 500});

    connect(actions, &SessionActions::openWanted, this, &StartWindow::openSession);
    connect(actions, &SessionActions::failed, m_problem, &Banner::showError);
    connect(actions, &SessionActions::duplicated, this, [this](const QString& path, bool isForOtherMachine) {
        openAt(path, isForOtherMachine ? Wizard::MachineId : Wizard::VersionId);
    });
    connect(actions, &SessionActions::deleted, this, [this](const QString& path) {
        if (Wizard* wizard = wizardOf(path))
            wizard->close();
    });
}

QLayout* StartWindow::makeHeader()
{
    auto* icon = new QLabel;
    icon->setPixmap(programIcon().pixmap(48));
    QLabel* title = headingLabel("TorchKiln");
    QFont font = title->font();
    font.setPointSizeF(font.pointSizeF() * 1.8);
    title->setFont(font);
    auto* preferences = new PreferenceButtons;
    auto* grid = new QGridLayout;
    grid->addWidget(icon, 0, 0, 2, 1);
    grid->addWidget(title, 0, 1);
    grid->addWidget(plainLabel(Tr::tr("Build PyTorch from source, for the machine that you have.")), 1, 1);
    grid->addWidget(preferences, 0, 2);
    grid->setColumnStretch(1, 1);

    QPushButton* restart = plainButton(Tr::tr("Restart now"), "restart");
    m_restart->addButton(restart);
    connect(preferences, &PreferenceButtons::failed, m_problem, &Banner::showError);
    connect(preferences, &PreferenceButtons::languageChosen, this, [this] {
        m_restart->showMessage(Tone::Neutral,
                               Tr::tr("The language changes with the next start. Restarting stops no build."));
    });
    connect(restart, &QPushButton::clicked, this, [this] {
        QStringList open;
        for (const QPointer<Wizard>& wizard : std::as_const(m_wizards)) {
            if (wizard)
                open << wizard->controller().file().path;
        }
        emit restartWanted(open);
    });
    return grid;
}

QLayout* StartWindow::makeButtons()
{
    QPushButton* create = plainButton(Tr::tr("&New build"), "newBuild");
    QPushButton* open = plainButton(Tr::tr("&Open…"), "open");
    QPushButton* diagnose = plainButton(Tr::tr("&Diagnose a log…"), "diagnose");
    connect(create, &QPushButton::clicked, this, [this] {
        m_creating.start([](const std::stop_token&) { return newSessionFile(newSessionPath()); },
                         [this](const SessionFile& file) { showWizard(file, Wizard::MachineId); }, diskPool());
    });
    connect(open, &QPushButton::clicked, this, [this] {
        choosePath(this, PathPurpose::Open, Tr::tr("Sessions (*.kiln)"), {},
                   std::bind_front(&StartWindow::openSession, this));
    });
    connect(diagnose, &QPushButton::clicked, this, [this] {
        choosePath(this, PathPurpose::Open, {}, {}, [](const QString& path) { (new DiagnoseWindow(path))->show(); });
    });
    QPushButton* paste = plainButton(Tr::tr("&Paste a log"), "pasteLog");
    paste->setToolTip(Tr::tr("Diagnose the text on the clipboard. A log can also be dropped on this window."));
    connect(paste, &QPushButton::clicked, this, [this] { openDropped(QApplication::clipboard()->mimeData()); });
    new QShortcut(QKeySequence::Paste, this, paste, &QPushButton::click);
    QPushButton* runVerification = plainButton(Tr::tr("&Examine a torch…"), "examine");
    connect(runVerification, &QPushButton::clicked, this, [this] {
        auto* dialog = new InstalledDialog(this);
        connect(dialog, &InstalledDialog::buildWanted, this,
                [this](const InstalledTorchReport& examination, const TargetSpec& target) {
                    m_creating.start(
                        [=](const std::stop_token&) { return sessionFor(examination, target, newSessionPath()); },
                        std::bind_front(&StartWindow::showOpened, this, Wizard::MachineId), diskPool());
                });
        dialog->open();
    });
    auto* row = new QHBoxLayout;
    create->setFocus();
    row->addWidget(create);
    row->addWidget(open);
    row->addWidget(diagnose);
    row->addWidget(paste);
    row->addWidget(runVerification);
    row->addStretch();
    QPushButton* secrets = plainButton(Tr::tr("&Secrets…"), "showSecrets");
    connect(secrets, &QPushButton::clicked, this, [this] { (new SecretsDialog(this))->open(); });
    row->addWidget(secrets);
    return row;
}

void StartWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (DiagnoseWindow::canOpen(*event->mimeData()))
        event->accept();
}

void StartWindow::dropEvent(QDropEvent* event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
    openDropped(event->mimeData());
}

void StartWindow::openDropped(const QMimeData* data)
{
    m_problem->showError(std::nullopt);
    if (!data || !DiagnoseWindow::canOpen(*data))
        m_problem->showMessage(Tone::Warning, Tr::tr("The clipboard holds no text. Copy the build's output first."));
    else if (const QString file = localFilesOf(*data).value(0); file.endsWith(".kiln"))
        openSession(file);
    else
        DiagnoseWindow::open(*data);
}

void StartWindow::openSession(const QString& path)
{
    openAt(path, Wizard::MachineId);
}

void StartWindow::openAt(const QString& path, int pageId)
{
    m_openings[path].start([path](const std::stop_token&) { return loadSession(path, Catalog::current()); },
                           std::bind_front(&StartWindow::showOpened, this, pageId), diskPool());
}

void StartWindow::showOpened(int pageId, const Result<SessionFile>& file)
{
    m_problem->showOutcome(file.map([&](const SessionFile& opened) { showWizard(opened, pageId); }));
}

Wizard* StartWindow::wizardOf(const QString& path) const
{
    for (const QPointer<Wizard>& wizard : m_wizards) {
        if (wizard && wizard->isVisible() && wizard->controller().file().path == path)
            return wizard;
    }
    return nullptr;
}

void StartWindow::showWizard(const SessionFile& file, int pageId)
{
    Wizard* wizard = wizardOf(file.path);
    if (!wizard) {
        wizard = new Wizard(file);
        m_wizards.removeAll(nullptr);
        m_wizards << wizard;
        connect(wizard, &QObject::destroyed, m_sessions, &SessionList::reload);
        wizard->show();
        wizard->goTo(pageId);
    }
    wizard->raise();
    wizard->activateWindow();
}

} // namespace kiln
