#pragma once

#include <QStringList>

#include <functional>

class QDialog;
class QWidget;

// None of these waits: each opens its dialog, and calls back if the user goes ahead.

namespace kiln {

enum class PathPurpose { Open, Save, Folder };
void choosePath(QWidget* parent, PathPurpose purpose, const QString& nameFilter, const QString& start,
                const std::function<void(const QString&)>& chosen);

/// Shows every line as plain text. The button names the action.
QDialog* askConsent(QWidget* parent, const QString& question, const QStringList& lines, const QString& action,
                    const std::function<void()>& agreed);

/// Asks for one line, which is hidden if it is secret. The answer is empty if the user declines.
QDialog* askForText(QWidget* parent, const QString& question, bool isSecret, const QString& keepText,
                    const std::function<void(const QString& answer, bool keep)>& answered);

} // namespace kiln
