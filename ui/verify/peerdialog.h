#pragma once

#include "core/session/store.h"
#include "ui/verify/verificationdialog.h"

namespace kiln {

/// An all-reduce between the builder and a second machine.
class PeerDialog : public VerificationDialog {
    Q_OBJECT

public:
    PeerDialog(QWidget* parent, const SessionFile& file);

protected:
    void act(const TargetSpec& target) override;

private:
    SessionFile m_file;
    QLineEdit* m_python;
    QLineEdit* m_ownInterface;
    QLineEdit* m_interface;
    QLineEdit* m_port;
};

} // namespace kiln
