#pragma once

#include <QWheelEvent>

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

/// A field for one of the recipe's options, which is also its object name.
TextField* optionField(SessionController& controller, const QString& option);

} // namespace kiln
