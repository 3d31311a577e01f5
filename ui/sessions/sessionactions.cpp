#include "ui/sessions/sessionactions.h"

#include "core/base/tr.h"
#include "ui/sessions/attemptsdialog.h"
#include "ui/sessions/comparedialog.h"
#include "ui/sessions/deletedialog.h"
#include "ui/sessions/diskdialog.h"
#include "ui/sessions/namedialog.h"
#include "ui/sessions/sessionlist.h"
#include "ui/widgets/look.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QRadioButton>
#include <QShortcut>

namespace kiln {

SessionActions::SessionActions(SessionList& list) : m_list(list)
{
    (new QVBoxLayout(this))->setContentsMargins({});
    QPushButton* open =
        addButton(Tr::tr("Sho&w"), "showSession", [this](const QString& path) { emit openWanted(path); });
    QPushButton* renaming =
        addButton(Tr::tr("&Rename…"), "rename", onFile(std::bind_front(&SessionActions::rename, this)));
    addButton(Tr::tr("D&uplicate…"), "duplicate", onFile(std::bind_front(&SessionActions::duplicate, this)));
    QPushButton* compare = addButton(Tr::tr("&Compare…"), "compare", onFile([this](const SessionFile& file) {
                                         (new CompareDialog(window(), file, m_list.sessions()))->open();
                                     }));
    // Not modal, which would lock the log windows that it opens.
    addButton(Tr::tr("&Attempts…"), "showAttempts",
              onFile([this](const SessionFile& file) { (new AttemptsDialog(window(), file))->show(); }));
    addButton(Tr::tr("Dis&k…"), "showDisk",
              onFile([this](const SessionFile& file) { (new DiskDialog(window(), file))->open(); }));
    QPushButton* deleting = addButton(Tr::tr("Delete…"), "delete", std::bind_front(&SessionActions::remove, this));
    layout()->setAlignment(Qt::AlignTop);
    setEnabled(false);

    new QShortcut(Qt::Key_F2, &list, renaming, &QPushButton::click, Qt::WidgetWithChildrenShortcut);
    new QShortcut(QKeySequence::Delete, &list, deleting, &QPushButton::click, Qt::WidgetWithChildrenShortcut);
    connect(&list, &SessionList::activated, open, &QPushButton::click);
    connect(&list, &SessionList::selectionChanged, this, [this, compare] {
        setEnabled(m_list.selected() != nullptr);
        compare->setEnabled(m_list.sessions().size() > 1);
    });
}

QPushButton* SessionActions::addButton(const QString& text, const char* objectName,
                                       const std::function<void(const QString&)>& act)
{
    QPushButton* button = plainButton(text, objectName);
    layout()->addWidget(button);
    connect(button, &QPushButton::clicked, this, [this, act] {
        if (const SessionSummary* session = m_list.selected())
            act(QString(session->path));
    });
    return button;
}

std::function<void(const QString&)> SessionActions::onFile(const std::function<void(const SessionFile&)>& act)
{
    return [this, act](const QString& path) {
        m_loading.start([path](const std::stop_token&) { return loadSession(path, Catalog::current()); },
                        [this, act](const Result<SessionFile>& file) { file ? act(*file) : emit failed(file.error()); },
                        diskPool());
    };
}

void SessionActions::rename(const SessionFile& file)
{
    auto* dialog =
        new NameDialog(window(), Tr::tr("Rename %1").arg(file.name()), file.name(),
                       [path = file.path](const QString& name) { return [=] { return renameSession(path, name); }; });
    connect(dialog, &NameDialog::named, &m_list, &SessionList::select);
    dialog->open();
}

void SessionActions::duplicate(const SessionFile& file)
{
    auto* version = new QRadioButton(Tr::tr("For another &version, or other options"));
    auto* machine = new QRadioButton(Tr::tr("For another &machine"));
    version->setChecked(true);
    machine->setObjectName("forOtherMachine");
    const auto workFor = [file, machine](const QString& name) {
        return [file, name, isForOtherMachine = machine->isChecked()] {
            return pathBeside(file.path, name).and_then([&](const QString& path) {
                SessionFile copy = duplicateSession(file, path);
                if (isForOtherMachine)
                    forgetMachine(copy);
                return saveSession(copy).map([&] { return path; });
            });
        };
    };
    auto* dialog = new NameDialog(window(), Tr::tr("Duplicate %1").arg(file.name()), file.name() + "-2", workFor);
    dialog->addChoice(version);
    dialog->addChoice(machine);
    connect(dialog, &NameDialog::named, this, [this, machine](const QString& path) {
        m_list.select(path);
        emit duplicated(path, machine->isChecked());
    });
    dialog->open();
}

void SessionActions::remove(const QString& path)
{
    auto* dialog = new DeleteDialog(window(), path);
    connect(dialog, &QDialog::accepted, this, [this, path] {
        m_list.reload();
        emit deleted(path);
    });
    dialog->open();
}

} // namespace kiln
