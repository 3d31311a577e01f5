#pragma once

#include <QGroupBox>

class QCheckBox;

namespace kiln {

class BudgetForm;
class SessionController;

/// Whether the governor runs, and its budget.
class GovernorForm : public QGroupBox {
    Q_OBJECT

public:
    explicit GovernorForm(SessionController& controller);

    void refresh();

private:
    SessionController& m_controller;
    QCheckBox* m_isOn;
    BudgetForm* m_budget;
};

} // namespace kiln
