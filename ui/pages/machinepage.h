#pragma once

#include "ui/pages/page.h"

class QButtonGroup;
class QLineEdit;
class QProgressBar;
class QPushButton;
class QTreeWidget;
class QTreeWidgetItem;

namespace kiln {

class Banner;

/// Where to build, and what was found there.
class MachinePage : public Page {
    Q_OBJECT

public:
    explicit MachinePage(SessionController& controller);

    bool isComplete() const override;

protected:
    void refresh() override;

private:
    QLayout* makeTargetRow();
    void makeFactTable();
    /// Whether the form shows a target that has not been applied yet.
    bool targetIsPending() const;
    void applyTarget();
    void correct(const QString& fact, const QString& value);
    QTreeWidgetItem* currentFact() const;
    void updateButtons();

    QButtonGroup* m_kinds;
    QLineEdit* m_prefix;
    QProgressBar* m_busy;
    Banner* m_problem;
    Banner* m_refusal;
    QTreeWidget* m_facts;
    QPushButton* m_correct;
    QPushButton* m_restore;
};

} // namespace kiln
