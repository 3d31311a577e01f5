#include "ui/log/logview.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/building/monitor.h"
#include "ui/log/markedscrollbar.h"
#include "ui/widgets/look.h"

#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QFontDatabase>
#include <QKeyEvent>
#include <QPainter>

namespace kiln {
namespace {

constexpr qsizetype lineEnd = std::numeric_limits<int>::max();

QTextLayout::FormatRange shaded(qsizetype start, qsizetype length, QColor colour, int opacity)
{
    colour.setAlpha(opacity);
    QTextCharFormat format;
    format.setBackground(colour);
    return {static_cast<int>(start), static_cast<int>(length), format};
}

QTextLine layOut(QTextLayout& layout)
{
    layout.beginLayout();
    const QTextLine line = layout.createLine();
    layout.endLayout();
    return line;
}

} // namespace

LogView::LogView() : m_scrollBar(new MarkedScrollBar)
{
    setObjectName("log");
    setAccessibleName(Tr::tr("Build log"));
    setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    m_highlighter.usePalette(palette());
    setVerticalScrollBar(m_scrollBar);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    viewport()->setCursor(Qt::IBeamCursor);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    addAction(Tr::tr("Copy"), QKeySequence::Copy, this, [this] { QApplication::clipboard()->setText(selectedText()); });
    addAction(Tr::tr("Select all"), QKeySequence::SelectAll, this, [this] { select({1, 0}, {lineCount(), lineEnd}); });
    addAction(Tr::tr("Fold or unfold the command"), Qt::Key_Space, this, [this] { toggleFold(m_cursor.line); });
    for (QAction* action : actions())
        action->setShortcutContext(Qt::WidgetShortcut);
}

void LogView::extend(const BuildReport& report)
{
    if (report.logPath != m_rows.path()) {
        m_anchor = m_cursor = {};
        verticalScrollBar()->setRange(0, 0);
        horizontalScrollBar()->setRange(0, 0);
    }
    m_rows.extend(report);
    updateRange();
    viewport()->update();
}

void LogView::select(const Place& anchor, const Place& cursor)
{
    m_anchor = anchor;
    m_cursor = cursor;
    viewport()->update();
}

void LogView::showLine(qint64 line)
{
    if (m_rows.lineAt(m_rows.rowOf(line)) != line)
        showOnlyErrors(false);
    select({line}, {line});
    verticalScrollBar()->setValue(static_cast<int>(m_rows.rowOf(line) - rowsInView() / 2));
    horizontalScrollBar()->setValue(0);
}

void LogView::showMatch(qint64 line)
{
    showLine(line);
    if (m_pattern && m_pattern->rangesIn(shownText(line)).isEmpty())
        m_rows.setUnfolded(line, true);
    const auto [start, length] =
        m_pattern ? m_pattern->rangesIn(shownText(line)).value(0) : std::pair<qsizetype, qsizetype>();
    if (start + length > columnsInView()) {
        const int column = std::max(0, static_cast<int>(start) - columnsInView() / 4);
        horizontalScrollBar()->setMaximum(column);
        horizontalScrollBar()->setValue(column);
    }
}

void LogView::showOnlyErrors(bool only)
{
    if (only == m_rows.showsOnlyErrors())
        return;
    const qint64 line = currentLine();
    m_rows.showOnlyErrors(only);
    updateRange();
    verticalScrollBar()->setValue(static_cast<int>(m_rows.rowOf(line) - rowsInView() / 2));
    viewport()->update();
    emit filterChanged(only);
}

void LogView::highlight(const std::optional<SearchPattern>& pattern)
{
    m_pattern = pattern;
    viewport()->update();
}

qint64 LogView::currentLine() const
{
    return m_cursor.line > 0 ? m_cursor.line : m_rows.lineAt(verticalScrollBar()->value()) - 1;
}

bool LogView::isInView(qint64 line) const
{
    const qint64 row = m_rows.rowOf(line);
    return m_rows.lineAt(row) == line && row >= verticalScrollBar()->value() &&
           row < verticalScrollBar()->value() + rowsInView();
}

std::optional<std::pair<qsizetype, qsizetype>> LogView::selectedColumns(qint64 line) const
{
    const auto [first, last] = std::minmax(m_anchor, m_cursor);
    if (line < first.line || line > last.line)
        return std::nullopt;
    if (first == last)
        return std::pair(0, lineEnd);
    return std::pair(line == first.line ? first.column : 0, line == last.line ? last.column : lineEnd);
}

QString LogView::selectedText()
{
    QString text;
    for (qint64 row = std::max<qint64>(0, m_rows.rowOf(std::min(m_anchor, m_cursor).line)); row < m_rows.rowCount();
         ++row) {
        const qint64 line = m_rows.lineAt(row);
        const auto columns = selectedColumns(line);
        if (!columns)
            break;
        if (text.size() >= 4 * mebibyte)
            return text + Tr::tr("[Cut here. The whole log is %1]").arg(m_rows.path());
        const auto [from, to] = *columns;
        if (from == 0 && to == lineEnd) {
            text += m_rows.wholeText(line) + u'\n';
            continue;
        }
        const LogRows::Shown shown = m_rows.shown(line);
        const bool takesFold =
            shown.foldLength > 0 && from < shown.foldStart + shown.foldLength && to > shown.foldStart;
        text += takesFold ? m_rows.wholeText(line) : shown.text.mid(from, to - from);
        if (to == lineEnd)
            text += u'\n';
    }
    return text;
}

void LogView::toggleFold(qint64 line)
{
    m_rows.setUnfolded(line, !m_rows.isUnfolded(line));
    select({line}, {line});
}

void LogView::updateRange()
{
    const bool follows = m_mayFollow && m_scrollBar->value() == m_scrollBar->maximum();
    m_scrollBar->setPageStep(rowsInView());
    m_scrollBar->setMaximum(static_cast<int>(std::clamp<qint64>(m_rows.rowCount() - rowsInView(), 0, INT_MAX)));
    if (follows)
        m_scrollBar->setValue(m_scrollBar->maximum());
    QList<double> marks;
    for (const qint64 line : m_rows.markedLines())
        marks << static_cast<double>(m_rows.rowOf(line)) /
                     static_cast<double>(std::max<qint64>(m_rows.rowCount(), rowsInView()));
    m_scrollBar->setMarks(marks);
}

int LogView::gutterWidth() const
{
    return columnWidth() * (static_cast<int>(QString::number(lineCount()).size()) + 2);
}

void LogView::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange)
        m_highlighter.usePalette(palette());
    QAbstractScrollArea::changeEvent(event);
}

void LogView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(viewport());
    painter.fillRect(0, 0, gutterWidth() - columnWidth() / 2, viewport()->height(), palette().alternateBase());
    qsizetype longest = 0;
    const qint64 first = verticalScrollBar()->value();
    for (qint64 row = first; row < std::min(m_rows.rowCount(), first + rowsInView() + 1); ++row) {
        LogRows::Shown shown = m_rows.shown(m_rows.lineAt(row));
        longest = std::max(longest, shown.text.size());
        shown.text.truncate(horizontalScrollBar()->value() + columnsInView() + 1);
        paintLine(painter, m_rows.lineAt(row), shown, static_cast<int>(row - first) * rowHeight());
    }
    // Only the lines in view have been measured.
    horizontalScrollBar()->setPageStep(columnsInView());
    horizontalScrollBar()->setMaximum(
        std::max(horizontalScrollBar()->value(), static_cast<int>(longest) - columnsInView()));
}

QList<QTextLayout::FormatRange> LogView::formatsOf(qint64 line, const LogRows::Shown& shown)
{
    constexpr qsizetype longestColoured = 2000;
    QList<QTextLayout::FormatRange> formats = m_highlighter.formatsOf(shown.text.left(longestColoured));
    if (shown.foldLength > 0)
        formats << shaded(shown.foldStart, shown.foldLength, palette().color(QPalette::Text), 35);
    for (const auto& [start, length] :
         m_pattern ? m_pattern->rangesIn(shown.text) : QList<std::pair<qsizetype, qsizetype>>())
        formats << shaded(start, length, toneColour(Tone::Warning, palette()), 110);
    if (const auto columns = selectedColumns(line); columns && (columns->first > 0 || columns->second < lineEnd))
        formats << shaded(columns->first, columns->second - columns->first, palette().color(QPalette::Highlight), 70);
    return formats;
}

void LogView::paintLine(QPainter& painter, qint64 line, const LogRows::Shown& shown, int top)
{
    const QRect row(0, top, viewport()->width(), rowHeight());
    if (isMarked(line)) {
        painter.fillRect(row, toneBackground(Tone::Bad, palette()));
        painter.fillRect(0, top, 3, rowHeight(), toneColour(Tone::Bad, palette()));
    }
    if (selectedColumns(line) == std::pair(qsizetype(), lineEnd))
        painter.fillRect(row, shaded(0, 0, palette().color(QPalette::Highlight), 70).format.background());
    painter.setPen(palette().color(QPalette::PlaceholderText));
    painter.drawText(QRect(0, top, gutterWidth() - columnWidth(), rowHeight()), Qt::AlignRight, QString::number(line));

    const int hidden = horizontalScrollBar()->value();
    QList<QTextLayout::FormatRange> formats = formatsOf(line, shown);
    for (QTextLayout::FormatRange& format : formats) {
        format.length = std::max(0, format.length - std::max(0, hidden - format.start));
        format.start = std::max(0, format.start - hidden);
    }
    QTextLayout layout(shown.text.mid(hidden), font());
    layout.setFormats(formats);
    layOut(layout);
    painter.setPen(palette().color(QPalette::Text));
    layout.draw(&painter, QPoint(gutterWidth(), top));
}

void LogView::resizeEvent(QResizeEvent* /*event*/)
{
    updateRange();
}

LogView::Place LogView::placeAt(const QPoint& position)
{
    if (m_rows.rowCount() == 0)
        return {};
    const qint64 row = verticalScrollBar()->value() + (position.y() < 0 ? -1 : position.y() / rowHeight());
    const qint64 line = m_rows.lineAt(std::clamp<qint64>(row, 0, m_rows.rowCount() - 1));
    const int hidden = horizontalScrollBar()->value();
    QTextLayout layout(shownText(line).mid(hidden, 2LL * columnsInView()), font());
    return {line, hidden + layOut(layout).xToCursor(position.x() - gutterWidth())};
}

void LogView::mousePressEvent(QMouseEvent* event)
{
    const Place place = placeAt(event->pos());
    if (event->button() != Qt::LeftButton || place.line == 0)
        return;
    const LogRows::Shown shown = m_rows.shown(place.line);
    if (place.column > shown.foldStart && place.column < shown.foldStart + shown.foldLength)
        toggleFold(place.line);
    select(m_anchor.line > 0 && event->modifiers().testFlag(Qt::ShiftModifier) ? m_anchor : place, place);
}

void LogView::mouseMoveEvent(QMouseEvent* event)
{
    if (!event->buttons().testFlag(Qt::LeftButton))
        return;
    select(m_anchor, placeAt(event->pos()));
    if (!isInView(m_cursor.line))
        verticalScrollBar()->triggerAction(event->pos().y() < 0 ? QScrollBar::SliderSingleStepSub
                                                                : QScrollBar::SliderSingleStepAdd);
}

/// Selects the word or path.
void LogView::mouseDoubleClickEvent(QMouseEvent* event)
{
    Place start = placeAt(event->pos());
    Place end = start;
    const QString text = start.line > 0 ? shownText(start.line) : QString();
    const auto isInWord = [&](qsizetype column) {
        return column >= 0 && column < text.size() &&
               (text[column].isLetterOrNumber() || QStringView(u"_-+./").contains(text[column]));
    };
    while (isInWord(start.column - 1))
        --start.column;
    while (isInWord(end.column))
        ++end.column;
    select(start, end);
}

void LogView::moveCursor(int rows, bool extends)
{
    if (m_rows.rowCount() == 0)
        return;
    const qint64 top = verticalScrollBar()->value();
    const qint64 row = std::clamp<qint64>(isInView(m_cursor.line) ? m_rows.rowOf(m_cursor.line) + rows : top, 0,
                                          m_rows.rowCount() - 1);
    const qint64 line = m_rows.lineAt(row);
    const qint64 anchor = extends && m_anchor.line > 0 ? m_anchor.line : line;
    select({anchor, anchor > line ? lineEnd : 0}, {line, anchor < line ? lineEnd : 0});
    verticalScrollBar()->setValue(static_cast<int>(std::clamp(top, row - rowsInView() + 1, row)));
}

void LogView::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Home || event->key() == Qt::Key_End)
        verticalScrollBar()->triggerAction(event->key() == Qt::Key_Home ? QScrollBar::SliderToMinimum
                                                                        : QScrollBar::SliderToMaximum);
    else if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down)
        moveCursor(event->key() == Qt::Key_Up ? -1 : 1, event->modifiers().testFlag(Qt::ShiftModifier));
    else
        QAbstractScrollArea::keyPressEvent(event);
}

} // namespace kiln
