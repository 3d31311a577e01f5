#pragma once

#include "core/secrets/keychain.h"

#include <QPointer>

class QMessageBox;
class QWidget;

namespace kiln {

/// While it lives, the questions of an SSH login are asked in dialogs, over the active window or else its parent.
class DialogPrompter : public QObject {
public:
    explicit DialogPrompter(QWidget* parent);
    ~DialogPrompter() override;

private:
    class Relay;

    QWidget* window() const;
    void showNotice(const QString& host, const QString& text);

    QPointer<QMessageBox> m_notice;
    std::shared_ptr<Relay> m_relay;
    Keychain m_keychain;
};

} // namespace kiln
