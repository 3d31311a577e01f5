#pragma once

#include "core/base/result.h"

#include <QGroupBox>
#include <QMap>

class QVBoxLayout;

namespace kiln {

class SessionController;
class TextField;

/// Free NAME=value rows, for variables that the catalogue does not know.
class ExtraVariables : public QGroupBox {
public:
    explicit ExtraVariables(SessionController& controller);

    void refresh();

private:
    Result<> add(const QString& assignment);
    QWidget* makeRow(const QString& name);

    SessionController& m_controller;
    QVBoxLayout* m_layout;
    TextField* m_new;
    QMap<QString, QWidget*> m_rows;
};

} // namespace kiln
