#pragma once

#include "core/base/task.h"

#include <QMap>
#include <QWidget>

class QProgressBar;
class QPushButton;

namespace kiln {

class Banner;
class SessionController;
class TextField;
struct TargetSpec;

/// The machine that the wheel is for: probed, read from collect_env, or typed.
class DestinationForm : public QWidget {
    Q_OBJECT

public:
    explicit DestinationForm(SessionController& controller);

    void refresh();

private:
    void probe(const TargetSpec& target);
    void readClipboard();

    SessionController& m_controller;
    QMap<QString, TextField*> m_fields;
    QPushButton* m_clear;
    QProgressBar* m_busy;
    Banner* m_problem;
    Banner* m_verdict;
    Task m_probing;
};

} // namespace kiln
