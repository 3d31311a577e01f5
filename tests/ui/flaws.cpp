#include "tests/ui/flaws.h"

#include <QAbstractButton>
#include <QAbstractScrollArea>
#include <QAbstractSpinBox>
#include <QAccessible>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QScrollArea>
#include <QTabBar>

namespace kiln::test {
namespace {

QString captionOf(const QWidget& widget)
{
    return widget.property("text").toString();
}

/// Qt's own compound widgets answer for their parts.
bool isInnerPart(const QWidget& widget)
{
    const QWidget* parent = widget.parentWidget();
    return qobject_cast<const QComboBox*>(parent) || qobject_cast<const QAbstractSpinBox*>(parent) ||
           qobject_cast<const QLineEdit*>(parent) || qobject_cast<const QTabBar*>(parent);
}

bool isControl(const QWidget& widget)
{
    return !isInnerPart(widget) && !qobject_cast<const QScrollArea*>(&widget) && !widget.inherits("QHeaderView") &&
           (qobject_cast<const QAbstractButton*>(&widget) || qobject_cast<const QLineEdit*>(&widget) ||
            qobject_cast<const QComboBox*>(&widget) || qobject_cast<const QAbstractSpinBox*>(&widget) ||
            qobject_cast<const QAbstractScrollArea*>(&widget));
}

bool hasName(QWidget& widget)
{
    const QAccessibleInterface* accessible = QAccessible::queryAccessibleInterface(&widget);
    // On Linux a combo box gives its value as its name, and is known by its label.
    if (qobject_cast<QComboBox*>(&widget))
        return !widget.accessibleName().isEmpty() || !accessible->relations(QAccessible::Label).isEmpty();
    return !accessible->text(QAccessible::Name).isEmpty();
}

bool takesKeys(const QWidget& widget)
{
    // Arrow keys reach the radio buttons that Tab passes over.
    return (widget.focusPolicy() & Qt::TabFocus) != 0 || widget.inherits("QRadioButton");
}

bool isClipped(const QWidget& widget)
{
    const auto* label = qobject_cast<const QLabel*>(&widget);
    if (label && label->wordWrap()) {
        const QRect room = label->contentsRect();
        const QRect needed = label->fontMetrics().boundingRect(room, Qt::TextWordWrap, label->text());
        return needed.width() > room.width() + 2 || needed.height() > room.height() + 2;
    }
    if ((label || qobject_cast<const QAbstractButton*>(&widget)) && !isInnerPart(widget))
        return widget.width() + 2 < widget.minimumSizeHint().width() ||
               widget.height() + 2 < widget.minimumSizeHint().height();
    const auto* scrolled = qobject_cast<const QScrollArea*>(&widget);
    return scrolled && scrolled->widget() && scrolled->widget()->width() > scrolled->viewport()->width();
}

QStringList sharedAccessKeys(const QList<QWidget*>& widgets)
{
    QMap<QString, QStringList> users;
    for (const QWidget* widget : widgets) {
        const auto* label = qobject_cast<const QLabel*>(widget);
        QStringList captions{!label || label->buddy() ? captionOf(*widget) : QString()};
        if (const auto* tabs = qobject_cast<const QTabBar*>(widget)) {
            for (int index = 0; index < tabs->count(); ++index)
                captions << tabs->tabText(index);
        }
        for (const QString& caption : widget->inherits("QLineEdit") ? QStringList() : captions)
            users[QKeySequence::mnemonic(caption).toString()] << caption;
    }
    QStringList flaws;
    for (const auto& [key, captions] : users.asKeyValueRange()) {
        if (!key.isEmpty() && captions.size() > 1)
            flaws << key + " is shared by " + captions.join(", ");
    }
    return flaws;
}

} // namespace

QStringList flawsOf(QWidget& window)
{
    QList<QWidget*> widgets = window.findChildren<QWidget*>();
    widgets.removeIf([&](const QWidget* widget) { return !widget->isVisible() || widget->window() != &window; });
    QStringList flaws = sharedAccessKeys(widgets);
    // A panel and the title bar take the rest.
    if (window.width() > 1366 || window.height() > 700)
        flaws << QString("the window is %1×%2").arg(window.width()).arg(window.height());
    for (QWidget* widget : widgets) {
        const QString which =
            QStringList{QLatin1StringView(widget->metaObject()->className()), widget->objectName(), captionOf(*widget)}
                .join(u' ');
        if (isControl(*widget) && !hasName(*widget))
            flaws << "no accessible name: " + which;
        if (isControl(*widget) && !takesKeys(*widget))
            flaws << "out of the keyboard's reach: " + which;
        if (isClipped(*widget))
            flaws << "clipped: " + which;
    }
    return flaws;
}

} // namespace kiln::test
