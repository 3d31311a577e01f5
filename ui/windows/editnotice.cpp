#include "ui/windows/editnotice.h"

#include "core/base/tr.h"
#include "core/controllers/buildcontroller.h"
#include "core/controllers/sessioncontroller.h"

#include <QPushButton>

namespace kiln {

EditNotice::EditNotice(SessionController& controller, BuildController& build)
    : Banner("editNotice"), m_controller(controller), m_undo(plainButton(Tr::tr("Undo"), "undoFix")),
      m_dismiss(plainButton(Tr::tr("Dismiss"), "dismissNotice")), m_firstShown(controller.session().fixes.size())
{
    addButton(m_undo);
    addButton(m_dismiss);
    connect(m_undo, &QPushButton::clicked, this, [this, &build] {
        if (const AppliedFix* applied = latestFix())
            build.undoFix(QString(applied->fix.id));
    });
    connect(m_dismiss, &QPushButton::clicked, this, [this] {
        m_firstShown = m_controller.session().fixes.size();
        showLatestFix();
    });
    connect(&controller, &SessionController::changed, this, &EditNotice::sessionChanged);
    connect(&controller, &SessionController::refused, this, [this](const Error& error) {
        m_refusedAt = m_controller.session().recipe;
        m_undo->hide();
        showError(error);
    });
}

void EditNotice::setShowsFixes(bool showsFixes)
{
    if (std::exchange(m_showsFixes, showsFixes) != showsFixes)
        showLatestFix();
}

const AppliedFix* EditNotice::latestFix() const
{
    const FixHistory& history = m_controller.session().fixes;
    for (qsizetype index = history.size() - 1; index >= m_firstShown; --index) {
        if (history[index].canUndo())
            return &history[index];
    }
    return nullptr;
}

void EditNotice::sessionChanged()
{
    if (m_refusedAt != m_controller.session().recipe)
        showLatestFix();
}

void EditNotice::showLatestFix()
{
    m_refusedAt.reset();
    const AppliedFix* applied = m_showsFixes ? latestFix() : nullptr;
    m_undo->show();
    showMessage(Tone::Good, applied ? Tr::tr("Applied: %1").arg(applied->fix.title) : QString());
}

} // namespace kiln
