#pragma once

#include "core/base/result.h"
#include "core/base/task.h"

#include <QWidget>

namespace kiln {

/// The menus for language and theme.
class PreferenceButtons : public QWidget {
    Q_OBJECT

public:
    PreferenceButtons();

signals:
    /// It holds from the next start.
    void languageChosen();
    void failed(const kiln::Error& error);

private:
    Task m_savingLanguage;
};

} // namespace kiln
