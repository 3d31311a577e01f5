#pragma once

#include <QGroupBox>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;

namespace kiln {

class SessionController;
class TextField;

/// Which NCCL, and how it is linked, as one choice.
class NcclForm : public QGroupBox {
    Q_OBJECT

public:
    explicit NcclForm(SessionController& controller);

    void refresh();

private:
    enum Kind { Bundled, None, System, Folder, Built };
    Kind kindOfPlan() const;
    void showFields();

    SessionController& m_controller;
    QFormLayout* m_form;
    QComboBox* m_kind;
    TextField* m_place;
    TextField* m_ref;
    QCheckBox* m_static;
    QLabel* m_found;
    /// The recipe's kind when it was last shown. Until that changes, the user may be typing another.
    int m_shown = -1;
};

} // namespace kiln
