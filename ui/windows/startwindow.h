#pragma once

#include "core/base/task.h"
#include "core/session/summary.h"

#include <QPointer>
#include <QTimer>
#include <QWidget>

#include <map>

class QLabel;
class QMimeData;
class QTreeWidget;

namespace kiln {

class Banner;
class Wizard;

/// The saved sessions, and the ways into a wizard.
class StartWindow : public QWidget {
    Q_OBJECT

public:
    StartWindow();

    /// Raises the session's window if it is open already.
    void openSession(const QString& path);

protected:
    void showEvent(QShowEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QLayout* makeButtons();
    void openDropped(const QMimeData* data);
    void showOpened(const Result<SessionFile>& file);
    void showWizard(const SessionFile& file);
    void reload();
    void askAbout(const QString& path);
    void showSessions(const QList<SessionSummary>& sessions);

    Banner* m_problem;
    QTreeWidget* m_sessions;
    QLabel* m_empty;
    QMap<QString, QPointer<Wizard>> m_wizards;
    struct Watch {
        Task asking;
        QString problem;
    };
    std::map<QString, Watch> m_watches;
    QTimer m_timer;
    Task m_listing;
    Task m_opening;
};

} // namespace kiln
