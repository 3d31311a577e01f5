#pragma once

#include "core/log/search.h"
#include "ui/log/linehighlighter.h"
#include "ui/log/logrows.h"

#include <QAbstractScrollArea>

namespace kiln {

class MarkedScrollBar;

/// Paints the visible lines of a log straight from its file, so no line is ever dropped. It follows
/// the end until the user scrolls up. Lines are counted from 1 in this interface.
class LogView : public QAbstractScrollArea {
    Q_OBJECT

public:
    LogView();

    void extend(const BuildReport& report);
    /// Scrolls to the line and selects it. The filter gives way if it would hide the line.
    void showLine(qint64 line);
    /// The same, and brings the first match in it into view.
    void showMatch(qint64 line);
    void showOnlyErrors(bool only);
    void highlight(const std::optional<SearchPattern>& pattern);
    /// Stays at the top while a log that is already whole is being read.
    void setFollowing(bool follows) { m_mayFollow = follows; }

    qint64 lineCount() const { return m_rows.lineCount(); }
    /// The selected line, or else the one before the first in view.
    qint64 currentLine() const;
    const QList<qint64>& markedLines() const { return m_rows.markedLines(); }
    bool isMarked(qint64 line) const { return m_rows.isMarked(line); }
    bool isInView(qint64 line) const;
    QString shownText(qint64 line) { return m_rows.shown(line).text; }
    /// A folded line is given whole.
    QString selectedText();

signals:
    void filterChanged(bool onlyErrors);

protected:
    void changeEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Place {
        qint64 line = 0;
        qsizetype column = 0;

        bool operator==(const Place&) const = default;
        bool operator<(const Place& other) const
        {
            return std::pair(line, column) < std::pair(other.line, other.column);
        }
    };

    int rowHeight() const { return fontMetrics().lineSpacing(); }
    int rowsInView() const { return std::max(1, viewport()->height() / rowHeight()); }
    int columnWidth() const { return fontMetrics().horizontalAdvance(u'0'); }
    int columnsInView() const { return (viewport()->width() - gutterWidth()) / columnWidth(); }
    int gutterWidth() const;
    Place placeAt(const QPoint& position);
    /// The columns of a line that are selected; nothing for a line outside the selection.
    std::optional<std::pair<qsizetype, qsizetype>> selectedColumns(qint64 line) const;
    void select(const Place& anchor, const Place& cursor);
    void moveCursor(int rows, bool extends);
    void toggleFold(qint64 line);
    void updateRange();
    QList<QTextLayout::FormatRange> formatsOf(qint64 line, const LogRows::Shown& shown);
    void paintLine(QPainter& painter, qint64 line, const LogRows::Shown& shown, int top);

    LogRows m_rows;
    MarkedScrollBar* m_scrollBar;
    LineHighlighter m_highlighter;
    std::optional<SearchPattern> m_pattern;
    /// The two ends of the selection. Where they are the same, it is their whole line.
    Place m_anchor;
    Place m_cursor;
    bool m_mayFollow = true;
};

} // namespace kiln
