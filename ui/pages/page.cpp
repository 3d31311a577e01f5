#include "ui/pages/page.h"

#include "core/controllers/sessioncontroller.h"
#include "ui/widgets/textfield.h"

#include <QBoxLayout>
#include <QPointer>

#include <algorithm>

namespace kiln {

Page::Page(SessionController& controller, QString stepName, const QString& title)
    : m_controller(controller), m_stepName(std::move(stepName)), m_column(new QVBoxLayout(this))
{
    setTitle(title);
    m_column->setContentsMargins(0, 4, 0, 0);
    connect(&controller, &SessionController::changed, this, &Page::refreshIfVisible);
}

bool Page::isComplete() const
{
    return std::ranges::none_of(findChildren<TextField*>(), [this](const TextField* field) {
        return field->isRefused() && field->isVisibleTo(this);
    });
}

void Page::refreshIfVisible()
{
    if (!isVisible())
        return;
    refresh();
    for (const TextField* field : findChildren<TextField*>())
        connect(field, &TextField::refusalChanged, this, &Page::updateCompleteness, Qt::UniqueConnection);
    updateCompleteness();
}

/// QWizard answers completeChanged by hiding and showing the page, which moves the focus and
/// refreshes the page again. So it is emitted only on a real change.
void Page::updateCompleteness()
{
    const bool complete = isComplete();
    if (std::exchange(m_wasComplete, complete) == complete)
        return;
    const QPointer<QWidget> focused = window()->focusWidget();
    emit completeChanged();
    if (focused && focused->isVisible())
        focused->setFocus();
}

void Page::showEvent(QShowEvent* event)
{
    QWizardPage::showEvent(event);
    refreshIfVisible();
}

} // namespace kiln
