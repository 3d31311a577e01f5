#pragma once

#include <QWidget>

namespace kiln {

/// Any build log, with its findings and their general fixes.
class DiagnoseWindow : public QWidget {
    Q_OBJECT

public:
    explicit DiagnoseWindow(const QString& path);
};

} // namespace kiln
