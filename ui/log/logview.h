#pragma once

#include "core/log/logfile.h"
#include "ui/log/linehighlighter.h"

#include <QAbstractScrollArea>
#include <QSet>

namespace kiln {

struct BuildReport;

/// Paints the visible lines of a log straight from its file, so no line is ever dropped. It follows
/// the end until the user scrolls up. Lines are counted from 1 in this interface.
class LogView : public QAbstractScrollArea {
    Q_OBJECT

public:
    LogView();

    void extend(const BuildReport& report);
    /// Scrolls to the line and selects it.
    void showLine(qint64 line);

    qint64 lineCount() const { return m_log.lineCount(); }
    bool isMarked(qint64 line) const { return m_marked.contains(line); }
    bool isInView(qint64 line) const;
    QString selectedText();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    int rowHeight() const { return fontMetrics().lineSpacing(); }
    int rowsInView() const { return std::max(1, viewport()->height() / rowHeight()); }
    int columnWidth() const { return fontMetrics().horizontalAdvance(u'0'); }
    int gutterWidth() const;
    qint64 lineAt(const QPoint& position) const;
    bool isSelected(qint64 line) const;
    void updateRange();
    void paintLine(QPainter& painter, qint64 line, const QString& text, int top);

    LogFile m_log;
    LineHighlighter m_highlighter;
    QSet<qint64> m_marked;
    /// The two ends of the selection; zero for none.
    qint64 m_anchor = 0;
    qint64 m_cursor = 0;
};

} // namespace kiln
