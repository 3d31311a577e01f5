#pragma once

#include <QWidget>

namespace kiln {

class SessionController;

/// The cores, memory and priority that the governor may use, in one row.
class BudgetForm : public QWidget {
public:
    explicit BudgetForm(SessionController& controller);
};

} // namespace kiln
