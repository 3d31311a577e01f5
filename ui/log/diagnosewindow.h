#pragma once

#include "core/diagnosis/logscan.h"

#include <QWidget>

class QMimeData;

namespace kiln {

/// Any build log, with its findings and their general fixes.
class DiagnoseWindow : public QWidget {
    Q_OBJECT

public:
    /// "-" is standard input.
    explicit DiagnoseWindow(const QString& path);
    DiagnoseWindow(const QString& path, const QString& name);

    /// Whether it holds files of this machine, or text.
    static bool canOpen(const QMimeData& data);
    /// Shows a window for each file that was dropped or pasted, or one for the text.
    static void open(const QMimeData& data);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    DiagnoseWindow(const QString& name, std::shared_ptr<LogScan> scan);

    BuildReport m_report;
};

/// The files of this machine among what was dropped or pasted.
QStringList localFilesOf(const QMimeData& data);

} // namespace kiln
