#pragma once

#include <QStringList>

class QWidget;

namespace kiln::test {

/// What would fail a user with a 1366×768 screen, a keyboard alone or a screen reader, a line each.
QStringList flawsOf(QWidget& window);

} // namespace kiln::test
