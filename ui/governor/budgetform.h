#pragma once

#include <QWidget>

class QCheckBox;

namespace kiln {

class SessionController;
class TextField;

/// The cores, memory and priority that the governor may use, in one row.
class BudgetForm : public QWidget {
    Q_OBJECT

public:
    explicit BudgetForm(SessionController& controller);

    void refresh();

private:
    SessionController& m_controller;
    TextField* m_cores;
    TextField* m_memory;
    QCheckBox* m_lowPriority;
};

} // namespace kiln
