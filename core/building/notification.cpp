#include "core/building/notification.h"

#include <QDBusConnection>
#include <QDBusMessage>
#include <QFile>

namespace kiln {

bool canNotify()
{
    // With neither, D-Bus would try to start a bus of its own.
    const bool isNamed = !qEnvironmentVariableIsEmpty("DBUS_SESSION_BUS_ADDRESS") ||
                         QFile::exists(qEnvironmentVariable("XDG_RUNTIME_DIR") + "/bus");
    return isNamed && QDBusConnection::sessionBus().isConnected();
}

void notifyDesktop(const QString& title, const QString& text)
{
    if (!canNotify())
        return;
    const QString service = "org.freedesktop.Notifications";
    QDBusMessage message = QDBusMessage::createMethodCall(service, "/org/freedesktop/Notifications", service, "Notify");
    constexpr uint replacesNone = 0;
    constexpr int usualTime = -1;
    message << QString("TorchKiln") << replacesNone << QString("torchkiln") << title << text.toHtmlEscaped()
            << QStringList() << QVariantMap() << usualTime;
    QDBusConnection::sessionBus().call(message, QDBus::Block, 5000);
}

} // namespace kiln
