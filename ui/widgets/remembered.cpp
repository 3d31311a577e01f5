#include "ui/widgets/remembered.h"

#include "core/base/preferences.h"
#include "core/base/task.h"

#include <QCompleter>
#include <QEvent>
#include <QLineEdit>
#include <QScreen>

namespace kiln {
namespace {

class SizeKeeper : public QObject {
public:
    SizeKeeper(QWidget& window, QString key) : QObject(&window), m_window(window), m_key(std::move(key))
    {
        window.installEventFilter(this);
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() == QEvent::Hide && !event->spontaneous())
            diskPool().start([key = m_key, size = m_window.size()] { (void)setPreference(key, size); });
        return false;
    }

private:
    QWidget& m_window;
    QString m_key;
};

} // namespace

void keepSize(QWidget& window, const QString& kind, QSize atFirst)
{
    const QString key = "sizes/" + kind;
    const QSize kept = preference(key).toSize();
    // The window's frame needs some of the screen too.
    const QSize room = window.screen()->availableSize().shrunkBy({2, 36, 2, 2});
    window.resize((kept.isEmpty() ? atFirst : kept).boundedTo(room));
    new SizeKeeper(window, key);
}

QStringList recentChoices(const QString& kind)
{
    return preference("recent/" + kind).toStringList();
}

void rememberChoice(const QString& kind, const QString& value)
{
    constexpr qsizetype mostKept = 8;
    if (value.isEmpty())
        return;
    diskPool().start([=] {
        QStringList values = QStringList{value} + recentChoices(kind);
        values.removeDuplicates();
        (void)setPreference("recent/" + kind, values.mid(0, mostKept));
    });
}

void offerRecentChoices(QLineEdit& field, const QString& kind)
{
    auto* completer = new QCompleter(recentChoices(kind), &field);
    completer->setFilterMode(Qt::MatchContains);
    field.setCompleter(completer);
}

} // namespace kiln
