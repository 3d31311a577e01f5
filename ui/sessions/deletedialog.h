#pragma once

#include "core/sessions/manage.h"
#include "ui/sessions/tabledialog.h"

namespace kiln {

/// Shows all that would go and stay, and deletes it. Accepted once the session is gone.
class DeleteDialog : public TableDialog {
    Q_OBJECT

public:
    DeleteDialog(QWidget* parent, const QString& path);

private:
    void plan(const QString& path, WorkFolder workFolder);
    void showDeletion(const Deletion& deletion);

    Deletion m_deletion;
    QPushButton* m_delete;
};

} // namespace kiln
