#pragma once

#include <QWidget>

class QLabel;
class QPushButton;

namespace kiln {

class FlagEditor;
class SessionController;
struct Flag;

/// One flag of the form: its name, control, explanation, and why it has its value.
class FlagRow : public QWidget {
public:
    FlagRow(SessionController& controller, const Flag& flag);

    void refresh();

private:
    SessionController& m_controller;
    const Flag& m_flag;
    QLabel* m_name;
    FlagEditor* m_editor;
    QPushButton* m_reset;
    QLabel* m_note;
};

} // namespace kiln
