#include "ui/verify/verificationtable.h"

#include "core/base/tr.h"
#include "ui/widgets/look.h"

#include <QTreeWidget>

#include <algorithm>

namespace kiln {

QTreeWidget* verificationTable(const char* objectName)
{
    QTreeWidget* table = plainTable({Tr::tr("Check"), Tr::tr("Outcome"), Tr::tr("Seen")}, objectName);
    table->setColumnWidth(0, 160);
    table->setAccessibleName(Tr::tr("Checks"));
    return table;
}

void showVerifications(QTreeWidget& table, const QList<Verification>& checks)
{
    QList<QTreeWidgetItem*> rows = resizeTable(table, checks.size());
    for (const Verification& check : checks) {
        QTreeWidgetItem* item = rows.takeFirst();
        item->setText(0, check.name);
        item->setIcon(1, toneIcon(check.hasFailed()          ? Tone::Bad
                                  : check.state == u"passed" ? Tone::Good
                                                             : Tone::Neutral));
        item->setText(1, check.prettyState());
        item->setText(2, check.value);
        item->setToolTip(2, plainToolTip(check.value));
    }
}

QString verificationCounts(const QList<Verification>& checks)
{
    const auto count = [&](const QString& state) { return std::ranges::count(checks, state, &Verification::state); };
    return Tr::tr("Checks: %1 passed, %2 failed, %3 skipped.")
        .arg(count("passed"))
        .arg(count("failed"))
        .arg(count("skipped"));
}

} // namespace kiln
