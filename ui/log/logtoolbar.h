#pragma once

#include "core/base/task.h"
#include "core/log/search.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QToolButton;

namespace kiln {

struct BuildReport;
class LogView;

/// Search, the filter, and the way from one finding to the next. The search runs in the background.
class LogToolBar : public QWidget {
    Q_OBJECT

public:
    explicit LogToolBar(LogView& view);

    void extend(const BuildReport& report);
    /// Gives the shortcuts of all of this to a widget around it.
    void addShortcuts(QWidget& around);

private:
    void restartSearch();
    void searchOn();
    void showCount();
    void goToMatch(int direction);
    void goToFinding(int direction);

    LogView& m_view;
    QLineEdit* m_field;
    QToolButton* m_asExpression;
    QLabel* m_count;
    QList<QToolButton*> m_findingButtons;
    QString m_path;
    qint64 m_size = 0;
    std::shared_ptr<LogSearch> m_search;
    LogSearch::Step m_lastStep;
    QList<qint64> m_matches;
    /// The user is waiting to be taken to the first match from this line on.
    std::optional<qint64> m_wantedFrom;
    Task m_searching;
};

} // namespace kiln
