#pragma once

#include <QWidget>

class QLabel;
class QPushButton;
class QTabBar;

namespace kiln {

class ScriptView;
class SessionController;

/// The plain or the full script, and a button that copies the one in view.
class ScriptPreview : public QWidget {
public:
    explicit ScriptPreview(SessionController& controller);

    void refresh();

private:
    enum Tab { Plain, Full };

    QString scriptInView() const;

    SessionController& m_controller;
    QTabBar* m_tabs;
    QPushButton* m_copy;
    QLabel* m_explanation;
    ScriptView* m_view;
};

} // namespace kiln
