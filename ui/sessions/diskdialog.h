#pragma once

#include "core/sessions/disk.h"
#include "ui/sessions/tabledialog.h"

namespace kiln {

/// What a session keeps on its target, and freeing the parts that the user ticks.
class DiskDialog : public TableDialog {
    Q_OBJECT

public:
    DiskDialog(QWidget* parent, const SessionFile& file);

private:
    void showParts(const QList<DiskPart>& parts);
    QList<DiskPart> ticked() const;
    void askToFree();

    SessionFile m_file;
    QList<DiskPart> m_parts;
    QStringList m_sharers;
    QPushButton* m_free;
};

} // namespace kiln
