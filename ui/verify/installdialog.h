#pragma once

#include "core/session/store.h"
#include "ui/verify/verificationdialog.h"

class QCheckBox;

namespace kiln {

/// Installs a session's wheels into any environment, after showing what they replace.
class InstallDialog : public VerificationDialog {
    Q_OBJECT

public:
    InstallDialog(QWidget* parent, const SessionFile& file);

protected:
    void act(const TargetSpec& target) override;

private:
    SessionFile m_file;
    QLineEdit* m_python;
    QCheckBox* m_pin;
};

} // namespace kiln
