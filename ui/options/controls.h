#pragma once

#include <QWheelEvent>

class QCheckBox;
class QComboBox;

namespace kiln {

class SessionController;
class TextField;

/// Scrolling a form must not change the values that pass under the pointer.
template <class Control>
class Steady : public Control {
public:
    Steady() { this->setFocusPolicy(Qt::StrongFocus); }

protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

// Widgets for the options of core/recipe/optiontable.cpp. Each has the option's name as its object name, shows the
// recipe's value by itself, and reports a value that is refused.

TextField* optionField(SessionController& controller, const QString& name);
/// The same, but the caller says what it shows.
TextField* optionEntry(SessionController& controller, const QString& name);
QCheckBox* optionCheckBox(SessionController& controller, const QString& name, const QString& text);
/// With one label for each of the option's choices.
QComboBox* optionComboBox(SessionController& controller, const QString& name, const QStringList& labels);

} // namespace kiln
