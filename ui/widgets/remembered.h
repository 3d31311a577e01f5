#pragma once

#include <QSize>
#include <QStringList>

class QLineEdit;
class QWidget;

// What the windows keep from one start to the next. Failing to keep it is no error.

namespace kiln {

/// Gives the window the size that the last of its kind had, as far as the screen allows.
void keepSize(QWidget& window, const QString& kind, QSize atFirst);

/// Newest first.
QStringList recentChoices(const QString& kind);
void rememberChoice(const QString& kind, const QString& value);
/// Completes what is typed from the recent choices.
void offerRecentChoices(QLineEdit& field, const QString& kind);

} // namespace kiln
