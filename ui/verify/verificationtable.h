#pragma once

#include "core/run/status.h"

class QTreeWidget;

namespace kiln {

QTreeWidget* verificationTable(const char* objectName);
void showVerifications(QTreeWidget& table, const QList<Verification>& checks);
/// "12 passed, 2 skipped."
QString verificationCounts(const QList<Verification>& checks);

} // namespace kiln
