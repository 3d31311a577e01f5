#include "ui/options/controls.h"

#include "core/session/sessioncontroller.h"
#include "ui/widgets/textfield.h"

namespace kiln {

TextField* optionField(SessionController& controller, const QString& option)
{
    return new TextField(option, [&controller, option](const QString& text) {
        return controller.edit({{option, text.trimmed()}});
    });
}

} // namespace kiln
