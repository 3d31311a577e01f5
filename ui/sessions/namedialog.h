#pragma once

#include "core/base/result.h"
#include "core/base/task.h"

#include <QDialog>

class QLineEdit;
class QVBoxLayout;

namespace kiln {

class Banner;

/// Asks for a session's name, and stays open until one is taken.
class NameDialog : public QDialog {
    Q_OBJECT

public:
    /// Runs in the background, and returns the session's path.
    using Work = std::function<Result<QString>()>;
    NameDialog(QWidget* parent, const QString& title, const QString& name, std::function<Work(const QString&)> workFor);

    void addChoice(QWidget* choice);
    void accept() override;

signals:
    void named(const QString& path);

private:
    std::function<Work(const QString&)> m_workFor;
    QVBoxLayout* m_column;
    QLineEdit* m_name;
    Banner* m_refusal;
    Task m_working;
};

} // namespace kiln
