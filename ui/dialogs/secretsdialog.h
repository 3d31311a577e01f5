#pragma once

#include "core/base/task.h"
#include "core/secrets/keychain.h"

#include <QDialog>

class QTreeWidget;

namespace kiln {

/// Lists what TorchKiln keeps in the keychain, and forgets it. It never shows a secret itself.
class SecretsDialog : public QDialog {
    Q_OBJECT

public:
    explicit SecretsDialog(QWidget* parent);

private:
    void reload();

    QTreeWidget* m_list;
    Keychain m_keychain;
    Task m_listing;
};

} // namespace kiln
