#pragma once

#include "core/base/task.h"
#include "core/recipe/import.h"

#include <QDialog>

class QPlainTextEdit;
class QTreeWidget;

namespace kiln {

class Banner;
class ProblemList;

/// Takes a pasted or opened shell recipe, and shows what is read from it before anything changes.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    explicit ImportDialog(QWidget* parent);

    QList<Edit> edits() const { return m_edits; }

private:
    void openFile(const QString& path);
    void read();
    void showReading(const ImportedRecipe& recipe);

    QPlainTextEdit* m_paste;
    QTreeWidget* m_reading;
    ProblemList* m_advice;
    Banner* m_problem;
    QPushButton* m_use;
    QList<Edit> m_edits;
    Task m_opening;
    Task m_importing;
};

} // namespace kiln
