#pragma once

#include <QSplitter>

namespace kiln {

struct BuildReport;
class LogToolBar;
class LogView;
struct Problem;
class ProblemList;
struct Plan;
struct Session;

/// A log, with its findings beside it.
class LogPanel : public QSplitter {
    Q_OBJECT

public:
    LogPanel();

    LogView& view() const { return *m_view; }
    ProblemList& findings() const { return *m_findings; }
    /// Takes each report once, in order.
    void extend(const BuildReport& report);
    /// With the session's fixes, and those that it has had. With nothing to show, the side is hidden.
    void showFindings(const BuildReport& report, const Session& session, const Plan& plan, const QString& textIfNone);
    /// With general fixes.
    void showFindings(const BuildReport& report, const QString& textIfNone);

private:
    void showProblems(QList<Problem> problems, const Plan* plan, const QString& textIfNone);

    LogView* m_view;
    LogToolBar* m_toolBar;
    ProblemList* m_findings;
};

} // namespace kiln
