#pragma once

#include "core/base/task.h"
#include "core/building/monitor.h"

#include <QDialog>

namespace kiln {

/// Shows the report for a forum. Nothing reaches the clipboard until the user has seen it.
class ReportDialog : public QDialog {
    Q_OBJECT

public:
    ReportDialog(QWidget* parent, const BuildReport& report, const std::optional<Session>& session);

private:
    Task m_writing;
};

} // namespace kiln
