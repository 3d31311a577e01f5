#pragma once

#include "core/base/result.h"

#include <QGroupBox>

class QComboBox;
class QFormLayout;
class QStringListModel;

namespace kiln {

class Banner;
class SessionController;
class TextField;

/// Where the source comes from: upstream, a fork with its token, a folder, or the release archive.
class SourceForm : public QGroupBox {
    Q_OBJECT

public:
    explicit SourceForm(SessionController& controller);

    void refresh();

private:
    enum Kind { Upstream, Fork, Folder, Archive };
    Result<> setSource(const QString& text);
    void kindChosen(int kind);

    SessionController& m_controller;
    QFormLayout* m_form;
    QComboBox* m_kind;
    TextField* m_source;
    QWidget* m_browse;
    TextField* m_ref;
    QStringListModel* m_tags;
    TextField* m_token;
    Banner* m_tokenNote;
};

} // namespace kiln
