#pragma once

#include "core/base/result.h"

#include <QWidget>

namespace kiln {

class SessionController;
struct Flag;

/// The control for one flag. The widget that takes the input has the flag's name as its object name.
class FlagEditor : public QWidget {
public:
    static FlagEditor* create(SessionController& controller, const Flag& flag);

    virtual void refresh() = 0;
    /// Back to the default, also from text that was refused.
    virtual void reset();

protected:
    FlagEditor(SessionController& controller, const Flag& flag);

    void adopt(QWidget* control);
    /// What the build gets, else PyTorch's default.
    QString effectiveValue() const;
    /// An empty value gives the default back.
    Result<> set(const QString& value);
    /// The same for a control that cannot show an error itself.
    void request(const QString& value);

    SessionController& controller() const { return m_controller; }
    const Flag& flag() const { return m_flag; }

private:
    SessionController& m_controller;
    const Flag& m_flag;
};

} // namespace kiln
