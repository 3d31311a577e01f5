#pragma once

#include "ui/pages/page.h"

class QFormLayout;
class QLineEdit;
class QPushButton;
class QTreeWidget;

namespace kiln {

class Banner;
class BuildController;
class EarlierWheels;
class WheelCopy;

/// What was verified, with the values seen, and how to use the build.
class ResultPage : public Page {
    Q_OBJECT

public:
    ResultPage(SessionController& controller, BuildController& build);

signals:
    void verificationRequested();

protected:
    void refresh() override;

private:
    void showRow(QLineEdit* field, const QString& text);

    BuildController& m_build;
    Banner* m_state;
    Banner* m_fixes;
    Banner* m_timeSpent;
    QTreeWidget* m_checks;
    QFormLayout* m_form;
    QLineEdit* m_wheel;
    QLineEdit* m_install;
    QLineEdit* m_python;
    WheelCopy* m_copy;
    QPushButton* m_installInto;
    EarlierWheels* m_earlier;
};

} // namespace kiln
