#include "ui/windows/steplist.h"

#include "core/base/tr.h"

namespace kiln {

StepList::StepList(const QStringList& names)
{
    setObjectName("steps");
    setAccessibleName(Tr::tr("Steps"));
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (const QString& name : names) {
        auto* step = new QListWidgetItem(QString("  %1   %2").arg(count() + 1).arg(name), this);
        step->setSizeHint({0, fontMetrics().height() * 5 / 2});
    }
    setFixedWidth(fontMetrics().horizontalAdvance(u'X') * 16);
    connect(this, &QListWidget::currentRowChanged, this, &StepList::stepChosen);
}

void StepList::showPosition(int current, int furthest)
{
    const QSignalBlocker blocker(this);
    for (int row = 0; row < count(); ++row)
        item(row)->setFlags(row <= std::max(current, furthest) ? Qt::ItemIsEnabled | Qt::ItemIsSelectable
                                                               : Qt::NoItemFlags);
    setCurrentRow(current);
}

} // namespace kiln
