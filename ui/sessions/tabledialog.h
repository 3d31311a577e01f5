#pragma once

#include "core/base/task.h"

#include <QDialog>

class QDialogButtonBox;
class QProgressBar;
class QTreeWidget;
class QVBoxLayout;

namespace kiln {

class Banner;

/// A table that is filled in the background. Closing the dialog cancels the work.
class TableDialog : public QDialog {
    Q_OBJECT

protected:
    TableDialog(QWidget* parent, const QString& title, const QStringList& headings, const char* tableName);

    /// Shows the work as under way, and then its error, or else hands its value on.
    template <class Work, class Finished>
    void start(const QString& activity, Work work, Finished finished)
    {
        showWorking(activity);
        m_work.start(work, [this, finished](const auto& result) {
            showEnded(result ? QString() : result.error().text());
            if (result)
                finished(*result);
        });
    }

    void showRows(const QList<QStringList>& rows);
    QPushButton* addButton(const QString& text, const char* objectName);
    void addAbove(QWidget* widget);
    Banner& state() const { return *m_state; }
    QTreeWidget& table() const { return *m_table; }

private:
    void showWorking(const QString& activity);
    void showEnded(const QString& error);

    QVBoxLayout* m_column;
    Banner* m_state;
    QTreeWidget* m_table;
    QProgressBar* m_busy;
    QDialogButtonBox* m_buttons;
    Task m_work;
};

} // namespace kiln
