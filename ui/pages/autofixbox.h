#pragma once

#include <QCheckBox>

namespace kiln {

class SessionController;

/// The user's consent to fixes that are applied while nobody is there.
class AutoFixBox : public QCheckBox {
public:
    explicit AutoFixBox(SessionController& controller);
};

} // namespace kiln
