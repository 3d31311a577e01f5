#pragma once

#include "ui/pages/page.h"

class QPushButton;
class QTreeWidget;

namespace kiln {

class Banner;
class EnvironmentForm;
class SourceForm;

/// The release, its source, and the Python environment.
class VersionPage : public Page {
    Q_OBJECT

public:
    explicit VersionPage(SessionController& controller);

protected:
    void refresh() override;

private:
    void showReleases();

    QTreeWidget* m_releases;
    QPushButton* m_refreshTags;
    Banner* m_tagNote;
    SourceForm* m_source;
    EnvironmentForm* m_environment;
};

} // namespace kiln
