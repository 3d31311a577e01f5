#pragma once

#include "core/base/task.h"
#include "core/deploy/containers.h"

#include <QDialog>

class QComboBox;
class QPlainTextEdit;
class QProgressBar;

namespace kiln {

class Banner;
class SessionController;

/// Offers images, shows the commands that make a container of one, runs them, and makes it the target.
class ContainerDialog : public QDialog {
    Q_OBJECT

public:
    ContainerDialog(QWidget* parent, SessionController& controller, QString host);

private:
    void propose();
    void make(const NewContainer& container);

    SessionController& m_controller;
    QString m_host;
    QComboBox* m_image;
    QPlainTextEdit* m_commands;
    Banner* m_state;
    QProgressBar* m_busy;
    QPushButton* m_make;
    NewContainer m_proposed;
    Task m_task;
};

} // namespace kiln
