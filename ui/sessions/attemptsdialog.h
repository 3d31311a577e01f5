#pragma once

#include "core/sessions/attempts.h"
#include "ui/sessions/tabledialog.h"

namespace kiln {

/// A session's attempts, each of which opens in a log window.
class AttemptsDialog : public TableDialog {
    Q_OBJECT

public:
    AttemptsDialog(QWidget* parent, const SessionFile& file);

private:
    void openLog();

    SessionFile m_file;
    QList<Attempt> m_attempts;
};

} // namespace kiln
