#pragma once

#include <QGroupBox>

namespace kiln {

class SessionController;

/// Whether the governor runs, and its budget.
class GovernorForm : public QGroupBox {
public:
    explicit GovernorForm(SessionController& controller);
};

} // namespace kiln
