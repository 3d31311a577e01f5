#pragma once

#include <QSplitter>

class QTreeWidget;

namespace kiln {

class BuildController;
class ProblemList;
class SessionController;

/// Every release with its compatibility, and beside them the reasons and fixes of the chosen one.
class ReleaseChooser : public QSplitter {
    Q_OBJECT

public:
    ReleaseChooser(SessionController& controller, BuildController& build);

    void refresh();
    /// Shows the result above the reasons, until the session changes.
    void findCombination();

private:
    void showReleases();
    void showReasons(bool withCombination);

    SessionController& m_controller;
    QTreeWidget* m_releases;
    ProblemList* m_reasons;
};

} // namespace kiln
