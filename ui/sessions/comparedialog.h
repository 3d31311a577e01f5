#pragma once

#include "core/sessions/summary.h"
#include "ui/sessions/tabledialog.h"

namespace kiln {

/// What differs between one session and another that the user picks.
class CompareDialog : public TableDialog {
    Q_OBJECT

public:
    CompareDialog(QWidget* parent, const SessionFile& file, const QList<SessionSummary>& all);

private:
    void compareWith(const QString& path, const QString& name);

    SessionFile m_file;
};

} // namespace kiln
