#pragma once

#include "core/session/proving.h"
#include "ui/verify/trialdialog.h"

namespace kiln {

/// Examines a torch that is installed, and offers the build that has what it lacks.
class ExamineDialog : public TrialDialog {
    Q_OBJECT

public:
    explicit ExamineDialog(QWidget* parent);

signals:
    void buildWanted(const kiln::Examination& examination, const kiln::TargetSpec& target);

protected:
    void act(const TargetSpec& target) override;

private:
    QLineEdit* m_python;
    QPushButton* m_build;
};

} // namespace kiln
