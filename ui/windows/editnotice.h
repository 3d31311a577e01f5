#pragma once

#include "core/recipe/recipe.h"
#include "ui/widgets/banner.h"

namespace kiln {

class BuildController;
class SessionController;
struct AppliedFix;

/// Shows why an edit was refused, or the latest fix with a button to undo it.
class EditNotice : public Banner {
public:
    EditNotice(SessionController& controller, BuildController& build);

    /// For a page that lists the fixes itself, each with its own Undo.
    void setShowsFixes(bool showsFixes);

private:
    const AppliedFix* latestFix() const;
    void showLatestFix();
    void sessionChanged();

    SessionController& m_controller;
    QPushButton* m_undo;
    QPushButton* m_dismiss;
    /// The fixes before this place in the history are not shown.
    qsizetype m_firstShown;
    bool m_showsFixes = true;
    /// A refusal stays in view until the recipe changes.
    std::optional<Recipe> m_refusedAt;
};

} // namespace kiln
