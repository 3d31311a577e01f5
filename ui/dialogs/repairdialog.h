#pragma once

#include "core/base/result.h"
#include "core/base/task.h"
#include "core/source/audit.h"

#include <QDialog>

class QPlainTextEdit;
class QProgressBar;

namespace kiln {

class Banner;
class SessionController;

/// Audits the source, shows what a repair would do, and does it if the user agrees. It is accepted
/// only after a repair that worked.
class RepairDialog : public QDialog {
    Q_OBJECT

public:
    RepairDialog(QWidget* parent, SessionController& controller, const QString& nextAction);

private:
    void showPreview(const Result<Audit>& audit);
    void repair();

    SessionController& m_controller;
    Banner* m_state;
    QPlainTextEdit* m_steps;
    QProgressBar* m_busy;
    QPushButton* m_repair;
    QPushButton* m_next;
    QList<AuditEntry> m_repairs;
    Task m_work;
};

} // namespace kiln
