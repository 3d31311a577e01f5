#pragma once

#include "core/base/task.h"
#include "core/verify/verification.h"

#include <QDialog>

class QFormLayout;
class QLineEdit;
class QProgressBar;
class QTreeWidget;

namespace kiln {

class Banner;
class ProblemList;
class TargetForm;

/// Asks for a machine and a few words, tries something there, and shows the checks. Closing it cancels.
class VerificationDialog : public QDialog {
    Q_OBJECT

protected:
    VerificationDialog(QWidget* parent, const QString& title, const QString& explanation, const QString& actionText,
                       const TargetSpec& start);

    virtual void act(const TargetSpec& target) = 0;

    QLineEdit* addField(const char* objectName, const QString& label, const QString& placeholder);
    QFormLayout& form() const { return *m_form; }
    Banner& state() const { return *m_state; }
    void showResults(const VerificationReport& results);

    /// Runs the work in the background. Its error is shown, and its value handed on.
    template <class Work, class Finished>
    void perform(const QString& doing, Work work, Finished finished)
    {
        showBusy(doing);
        m_task.start(work, [this, finished](const auto& result) {
            showEnd(errorOf(result));
            if (result)
                finished(*result);
        });
    }

private:
    void showBusy(const QString& doing);
    void showEnd(const std::optional<Error>& error);

    TargetForm* m_target;
    QFormLayout* m_form;
    Banner* m_state;
    QProgressBar* m_busy;
    QTreeWidget* m_checks;
    ProblemList* m_findings;
    Task m_task;
};

} // namespace kiln
