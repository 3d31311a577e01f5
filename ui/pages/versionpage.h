#pragma once

#include "ui/pages/page.h"

class QPushButton;

namespace kiln {

class Banner;
class EnvironmentForm;
class ReleaseChooser;
class SourceForm;
class VisionForm;

/// The release, its source, and the Python environment.
class VersionPage : public Page {
    Q_OBJECT

public:
    explicit VersionPage(SessionController& controller);

protected:
    void refresh() override;

private:
    ReleaseChooser* m_releases;
    QPushButton* m_refreshTags;
    Banner* m_tagNote;
    SourceForm* m_source;
    EnvironmentForm* m_environment;
    VisionForm* m_vision;
};

} // namespace kiln
