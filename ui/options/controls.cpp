#include "ui/options/controls.h"

#include "core/controllers/sessioncontroller.h"
#include "core/recipe/recipesecrets.h"
#include "ui/widgets/remembered.h"
#include "ui/widgets/textfield.h"

namespace kiln {

TextField* optionField(SessionController& controller, const QString& option)
{
    auto* field = new TextField(option, [&controller, option](const QString& text) {
        QList<Edit> edits{{option, text.trimmed()}};
        return controller.edit(edits).map([&] {
            extractSecrets(edits);
            rememberChoice(option, edits.first().value);
        });
    });
    offerRecentChoices(*field->lineEdit(), option);
    return field;
}

} // namespace kiln
