#pragma once

#include <QString>

namespace kiln {

/// Whether there is a desktop's bus to send to. Blocks.
bool canNotify();
/// Shows both as plain text. Blocks, and does nothing where there is no desktop.
void notifyDesktop(const QString& title, const QString& text);

} // namespace kiln
