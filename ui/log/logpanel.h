#pragma once

#include "core/diagnosis/scanner.h"

#include <QSplitter>

namespace kiln {

struct BuildReport;
struct Plan;
class LogView;
class ProblemList;

/// A log, with its findings beside it.
class LogPanel : public QSplitter {
    Q_OBJECT

public:
    LogPanel();

    LogView& view() const { return *m_view; }
    ProblemList& findings() const { return *m_findings; }
    /// Without a plan, the fixes are the general ones. With neither findings nor text, the side is hidden.
    void showFindings(const QList<Finding>& findings, const Plan* plan, const QString& textIfNone);

private:
    LogView* m_view;
    ProblemList* m_findings;
};

} // namespace kiln
