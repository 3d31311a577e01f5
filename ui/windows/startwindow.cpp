#include "ui/windows/startwindow.h"

#include "core/base/tr.h"
#include "ui/targets/dialogprompter.h"
#include "ui/verify/examinedialog.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/dialogs.h"
#include "ui/windows/diagnosewindow.h"
#include "ui/windows/secretsdialog.h"
#include "ui/windows/wizard.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QDateTime>
#include <QDropEvent>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QShortcut>
#include <QTreeWidget>

namespace kiln {
namespace {

enum Column { Name, State, Release, Where, Changed };
constexpr int pathRole = Qt::UserRole;

Tone toneOf(const SessionSummary& session)
{
    if (!session.error.isEmpty() || session.state == RunState::Failed)
        return Tone::Bad;
    if (!session.problem.isEmpty() || session.state == RunState::Stopped || session.state == RunState::Interrupted)
        return Tone::Warning;
    return session.state == RunState::Succeeded ? Tone::Good : Tone::Neutral;
}

} // namespace

StartWindow::StartWindow()
    : m_problem(new Banner("startProblem")),
      m_sessions(plainTable({Tr::tr("Session"), Tr::tr("State"), "PyTorch", Tr::tr("Machine"), Tr::tr("Changed")},
                            "sessions")),
      m_empty(plainLabel(Tr::tr("No sessions yet. A new build is saved as you go, and is listed here.")))
{
    setWindowTitle("TorchKiln");
    setAcceptDrops(true);
    new DialogPrompter(this);
    QLabel* title = headingLabel("TorchKiln");
    QFont font = title->font();
    font.setPointSizeF(font.pointSizeF() * 1.8);
    title->setFont(font);
    m_empty->setAlignment(Qt::AlignCenter);
    (new QVBoxLayout(m_sessions->viewport()))->addWidget(m_empty);
    m_empty->hide();
    m_sessions->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_sessions->header()->setMinimumSectionSize(110);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(18, 14, 18, 18);
    layout->addWidget(title);
    layout->addWidget(plainLabel(Tr::tr("Build PyTorch from source, for the machine that you have.")));
    layout->addSpacing(8);
    layout->addLayout(makeButtons());
    layout->addWidget(m_problem);
    layout->addWidget(m_sessions, 1);
    resize(820, 460);

    connect(m_sessions, &QTreeWidget::itemActivated, this,
            [this](const QTreeWidgetItem* item) { openSession(item->data(Name, pathRole).toString()); });
    connect(&m_timer, &QTimer::timeout, this, &StartWindow::reload);
    m_timer.start(std::chrono::seconds(2));
}

QLayout* StartWindow::makeButtons()
{
    QPushButton* create = plainButton(Tr::tr("&New build"), "newBuild");
    QPushButton* open = plainButton(Tr::tr("&Open…"), "open");
    QPushButton* diagnose = plainButton(Tr::tr("&Diagnose a log…"), "diagnose");
    connect(create, &QPushButton::clicked, this, [this] {
        m_opening.start([](const std::stop_token&) { return newSessionFile(newSessionPath()); },
                        std::bind_front(&StartWindow::showWizard, this), diskPool());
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
    QPushButton* examine = plainButton(Tr::tr("&Examine a torch…"), "examine");
    connect(examine, &QPushButton::clicked, this, [this] {
        auto* dialog = new ExamineDialog(this);
        connect(dialog, &ExamineDialog::buildWanted, this,
                [this](const Examination& examination, const TargetSpec& target) {
                    m_opening.start(
                        [=](const std::stop_token&) { return sessionFor(examination, target, newSessionPath()); },
                        std::bind_front(&StartWindow::showOpened, this), diskPool());
                });
        dialog->open();
    });
    auto* row = new QHBoxLayout;
    row->addWidget(create);
    row->addWidget(open);
    row->addWidget(diagnose);
    row->addWidget(paste);
    row->addWidget(examine);
    row->addStretch();
    QPushButton* secrets = plainButton(Tr::tr("&Secrets…"), "showSecrets");
    connect(secrets, &QPushButton::clicked, this, [this] { (new SecretsDialog(this))->open(); });
    row->addWidget(secrets);
    return row;
}

void StartWindow::showEvent(QShowEvent* event)
{
    QWidget::showEvent(event);
    reload();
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
    m_opening.start([path](const std::stop_token&) { return loadSession(path, Catalog::builtIn()); },
                    std::bind_front(&StartWindow::showOpened, this), diskPool());
}

void StartWindow::showOpened(const Result<SessionFile>& file)
{
    m_problem->showOutcome(file.map(std::bind_front(&StartWindow::showWizard, this)));
}

void StartWindow::showWizard(const SessionFile& file)
{
    QPointer<Wizard>& wizard = m_wizards[file.path];
    if (!wizard || !wizard->isVisible()) {
        wizard = new Wizard(file);
        connect(wizard, &QObject::destroyed, this, &StartWindow::reload);
    }
    wizard->show();
    wizard->raise();
    wizard->activateWindow();
}

void StartWindow::reload()
{
    if (!isVisible() || m_listing.isRunning())
        return;
    m_listing.start([](const std::stop_token& stop) { return summariseAll(Freshness::LastKnown, stop); },
                    std::bind_front(&StartWindow::showSessions, this));
}

/// Each by itself, so that a machine that does not answer holds up no other.
void StartWindow::askAbout(const QString& path)
{
    Watch& watch = m_watches[path];
    if (!watch.asking.isRunning()) {
        watch.asking.start(
            [path](const std::stop_token& stop) { return summarise(path, Freshness::AskTarget, stop).problem; },
            [&watch](const QString& problem) { watch.problem = problem; });
    }
}

void StartWindow::showSessions(const QList<SessionSummary>& sessions)
{
    const QVariant selected = m_sessions->currentItem() ? m_sessions->currentItem()->data(Name, pathRole) : QVariant();
    QList<QTreeWidgetItem*> rows = resizeTable(*m_sessions, sessions.size());
    for (SessionSummary session : sessions) {
        if (session.state == RunState::Running) {
            askAbout(session.path);
            session.problem = m_watches[session.path].problem;
        }
        QTreeWidgetItem* item = rows.takeFirst();
        item->setData(Name, pathRole, session.path);
        item->setText(Name, session.name);
        item->setToolTip(Name, plainToolTip(session.path));
        item->setIcon(State, toneIcon(toneOf(session)));
        item->setText(State, session.prettyState());
        item->setToolTip(State, plainToolTip(session.error + session.problem));
        item->setText(Release, session.version.text());
        item->setText(Where, session.target);
        item->setText(Changed,
                      QLocale().toString(QDateTime::fromSecsSinceEpoch(session.changed), QLocale::ShortFormat));
        if (selected == session.path)
            m_sessions->setCurrentItem(item);
    }
    m_empty->setVisible(sessions.isEmpty());
}

} // namespace kiln
