#pragma once

#include "core/base/files.h"
#include "core/base/task.h"

#include <QWidget>

namespace kiln {

class Banner;
class SessionController;
struct Plan;

/// Buttons that export the session's scripts, with a line that says how it went.
class ScriptExport : public QWidget {
    Q_OBJECT

public:
    explicit ScriptExport(SessionController& controller);

private:
    void exportScript(QString (*render)(const Plan&));
    void exportTo(const QString& path, const QString& text, FileMode mode);

    SessionController& m_controller;
    Banner* m_note;
    Task m_writing;
};

} // namespace kiln
