#pragma once

#include <QMap>
#include <QWidget>

class QCheckBox;

namespace kiln {

class SessionController;
class TextField;

/// The job to ask Slurm for, and the modules to load.
class SlurmForm : public QWidget {
    Q_OBJECT

public:
    explicit SlurmForm(SessionController& controller);

    void refresh();

private:
    SessionController& m_controller;
    QCheckBox* m_on;
    QMap<QString, TextField*> m_fields;
};

} // namespace kiln
