#include "ui/options/secretnote.h"

#include "core/base/tr.h"
#include "core/controllers/sessioncontroller.h"
#include "ui/widgets/banner.h"

namespace kiln {

Banner* secretNote(SessionController& controller, const char* objectName)
{
    auto* note = new Banner(objectName);
    QObject::connect(&controller, &SessionController::tokenStored, note, [note](const std::optional<Error>& error) {
        if (!note->parentWidget()->isVisible())
            return;
        if (error)
            note->showMessage(Tone::Warning,
                              Tr::tr("%1 The secret is kept until this window closes.").arg(error->cause));
        else
            note->showMessage(Tone::Good, Tr::tr("The keychain is up to date."));
    });
    return note;
}

} // namespace kiln
