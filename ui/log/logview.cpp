#include "ui/log/logview.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/session/monitor.h"
#include "ui/widgets/look.h"
#include "ui/widgets/syntax.h"

#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QFontDatabase>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>

namespace kiln {

LogView::LogView()
{
    setObjectName("log");
    setAccessibleName(Tr::tr("Build log"));
    setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    addAction(Tr::tr("Copy"), QKeySequence::Copy, this, [this] { QApplication::clipboard()->setText(selectedText()); });
    addAction(Tr::tr("Select all"), QKeySequence::SelectAll, this, [this] {
        m_anchor = 1;
        m_cursor = lineCount();
        viewport()->update();
    });
    for (QAction* action : actions())
        action->setShortcutContext(Qt::WidgetShortcut);
}

void LogView::extend(const BuildReport& report)
{
    if (report.logPath != m_log.path()) {
        m_anchor = m_cursor = 0;
        verticalScrollBar()->setRange(0, 0);
        horizontalScrollBar()->setRange(0, 0);
    }
    m_log.extend(report.logPath, report.newLineEnds, report.logSize);
    m_marked.clear();
    for (const Finding& finding : report.findings)
        m_marked.unite(QSet<qint64>(finding.lines.begin(), finding.lines.end()));
    updateRange();
    viewport()->update();
}

void LogView::showLine(qint64 line)
{
    m_anchor = m_cursor = line;
    verticalScrollBar()->setValue(static_cast<int>(line - 1 - rowsInView() / 2));
    horizontalScrollBar()->setValue(0);
    viewport()->update();
}

bool LogView::isInView(qint64 line) const
{
    return line > verticalScrollBar()->value() && line <= verticalScrollBar()->value() + rowsInView();
}

bool LogView::isSelected(qint64 line) const
{
    return line >= std::min(m_anchor, m_cursor) && line <= std::max(m_anchor, m_cursor);
}

QString LogView::selectedText()
{
    QString text;
    qint64 line = std::max<qint64>(1, std::min(m_anchor, m_cursor));
    for (; isSelected(line) && line <= lineCount() && text.size() < 16 * mebibyte; ++line)
        text += m_log.line(line - 1) + u'\n';
    if (isSelected(line) && line <= lineCount())
        text += Tr::tr("[Cut here. The whole log is %1]").arg(m_log.path());
    return text;
}

void LogView::updateRange()
{
    QScrollBar* bar = verticalScrollBar();
    const bool follows = bar->value() == bar->maximum();
    bar->setPageStep(rowsInView());
    bar->setMaximum(static_cast<int>(std::clamp<qint64>(lineCount() - rowsInView(), 0, INT_MAX)));
    if (follows)
        bar->setValue(bar->maximum());
}

int LogView::gutterWidth() const
{
    return columnWidth() * (static_cast<int>(QString::number(lineCount()).size()) + 2);
}

void LogView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(viewport());
    painter.fillRect(0, 0, gutterWidth() - columnWidth() / 2, viewport()->height(), palette().alternateBase());
    m_highlighter.setTheme(syntaxTheme(palette()));
    const int columns = (viewport()->width() - gutterWidth()) / columnWidth();
    qsizetype longest = 0;
    const qint64 first = verticalScrollBar()->value() + 1;
    for (qint64 line = first; line <= std::min(lineCount(), first + rowsInView()); ++line) {
        const QString text = m_log.line(line - 1).replace(u'\t', "    ");
        longest = std::max(longest, text.size());
        paintLine(painter, line, text.left(horizontalScrollBar()->value() + columns + 1),
                  static_cast<int>(line - first) * rowHeight());
    }
    // Only the lines in view have been measured.
    horizontalScrollBar()->setPageStep(columns);
    horizontalScrollBar()->setMaximum(std::max(horizontalScrollBar()->value(), static_cast<int>(longest) - columns));
}

void LogView::paintLine(QPainter& painter, qint64 line, const QString& text, int top)
{
    const QRect row(0, top, viewport()->width(), rowHeight());
    if (isMarked(line)) {
        painter.fillRect(row, toneBackground(Tone::Bad, palette()));
        painter.fillRect(0, top, 3, rowHeight(), toneColour(Tone::Bad, palette()));
    }
    if (isSelected(line)) {
        QColor selection = palette().color(QPalette::Highlight);
        selection.setAlpha(70);
        painter.fillRect(row, selection);
    }
    painter.setPen(palette().color(QPalette::PlaceholderText));
    painter.drawText(QRect(0, top, gutterWidth() - columnWidth(), rowHeight()), Qt::AlignRight, QString::number(line));

    const int hidden = horizontalScrollBar()->value();
    QList<QTextLayout::FormatRange> formats = m_highlighter.formatsOf(text);
    for (QTextLayout::FormatRange& format : formats) {
        format.length = std::max(0, format.length - std::max(0, hidden - format.start));
        format.start = std::max(0, format.start - hidden);
    }
    QTextLayout layout(text.mid(hidden), font());
    layout.setFormats(formats);
    layout.beginLayout();
    layout.createLine();
    layout.endLayout();
    painter.setPen(palette().color(QPalette::Text));
    layout.draw(&painter, QPoint(gutterWidth(), top));
}

void LogView::resizeEvent(QResizeEvent* /*event*/)
{
    updateRange();
}

qint64 LogView::lineAt(const QPoint& position) const
{
    const qint64 row = position.y() < 0 ? -1 : position.y() / rowHeight();
    return std::min(std::max<qint64>(verticalScrollBar()->value() + row + 1, 1), lineCount());
}

void LogView::mousePressEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton)
        return;
    m_cursor = lineAt(event->pos());
    if (m_anchor == 0 || !event->modifiers().testFlag(Qt::ShiftModifier))
        m_anchor = m_cursor;
    viewport()->update();
}

void LogView::mouseMoveEvent(QMouseEvent* event)
{
    if (!event->buttons().testFlag(Qt::LeftButton))
        return;
    m_cursor = lineAt(event->pos());
    if (!isInView(m_cursor))
        verticalScrollBar()->triggerAction(event->pos().y() < 0 ? QScrollBar::SliderSingleStepSub
                                                                : QScrollBar::SliderSingleStepAdd);
    viewport()->update();
}

void LogView::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Home || event->key() == Qt::Key_End)
        verticalScrollBar()->triggerAction(event->key() == Qt::Key_Home ? QScrollBar::SliderToMinimum
                                                                        : QScrollBar::SliderToMaximum);
    else
        QAbstractScrollArea::keyPressEvent(event);
}

} // namespace kiln
