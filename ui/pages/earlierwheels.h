#pragma once

#include "core/run/status.h"

#include <QGroupBox>

class QTreeWidget;

namespace kiln {

class SessionController;

/// The wheels that earlier attempts verified. Hidden while there are none.
class EarlierWheels : public QGroupBox {
    Q_OBJECT

public:
    explicit EarlierWheels(SessionController& controller);

    void showWheels(const QList<VerifiedWheel>& wheels);

private:
    void copyInstallCommand() const;

    QTreeWidget* m_table;
    QStringList m_paths;
};

} // namespace kiln
