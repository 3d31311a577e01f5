#pragma once

#include <QWidget>

class QLabel;
class QPushButton;

namespace kiln {

class BudgetForm;
class BuildController;
class LoadPlot;
class SessionController;

/// A running build's time left, jobs and load, and the controls that act on it at once.
class GovernorPanel : public QWidget {
    Q_OBJECT

public:
    GovernorPanel(SessionController& controller, BuildController& build);

    void refresh();

private:
    BuildController& m_build;
    QLabel* m_timeLeft;
    QLabel* m_compiling;
    QPushButton* m_pause;
    BudgetForm* m_budget;
    LoadPlot* m_plot;
};

} // namespace kiln
