#pragma once

#include <QWidget>

class QComboBox;

namespace kiln {

class SessionController;
class TextField;

/// Whether torchvision is built, and from what.
class VisionForm : public QWidget {
    Q_OBJECT

public:
    explicit VisionForm(SessionController& controller);

    void refresh();

private:
    SessionController& m_controller;
    QComboBox* m_choice;
    TextField* m_version;
    TextField* m_source;
};

} // namespace kiln
