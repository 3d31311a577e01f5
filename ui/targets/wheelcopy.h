#pragma once

#include "core/base/task.h"

#include <QTimer>
#include <QWidget>

#include <atomic>

class QProgressBar;
class QPushButton;

namespace kiln {

class Banner;
class SessionController;

/// Copies the wheel from the target to this machine, with its progress and its checksum.
class WheelCopy : public QWidget {
    Q_OBJECT

public:
    explicit WheelCopy(SessionController& controller);

private:
    void copyTo(const QString& folder);
    void showBusy(bool isBusy);

    SessionController& m_controller;
    QPushButton* m_button;
    QProgressBar* m_progress;
    Banner* m_outcome;
    std::shared_ptr<std::atomic<int>> m_percent = std::make_shared<std::atomic<int>>();
    QTimer m_timer;
    Task m_copying;
};

} // namespace kiln
