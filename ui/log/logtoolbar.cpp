#include "ui/log/logtoolbar.h"

#include "core/base/tr.h"
#include "core/building/monitor.h"
#include "ui/log/logview.h"
#include "ui/widgets/look.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QLocale>
#include <QShortcut>
#include <QToolButton>

#include <algorithm>

namespace kiln {
namespace {

QToolButton* toolButton(const char* objectName, const QString& text, const QString& meaning,
                        Qt::ArrowType arrow = Qt::NoArrow)
{
    auto* button = new QToolButton;
    button->setObjectName(QLatin1StringView(objectName));
    button->setText(text);
    button->setArrowType(arrow);
    button->setToolTip(meaning);
    button->setAccessibleName(meaning);
    button->setCheckable(arrow == Qt::NoArrow);
    button->setAutoRaise(arrow != Qt::NoArrow);
    return button;
}

/// The next of some lines in a direction, going round at the ends. Zero if there are none.
qint64 neighbour(const QList<qint64>& lines, qint64 from, int direction)
{
    const qsizetype index = direction > 0 ? std::ranges::upper_bound(lines, from) - lines.begin()
                                          : std::ranges::lower_bound(lines, from) - lines.begin() - 1;
    return lines.isEmpty() ? 0 : lines[(index + lines.size()) % lines.size()];
}

} // namespace

LogToolBar::LogToolBar(LogView& view)
    : m_view(view), m_field(new QLineEdit),
      m_asExpression(toolButton("searchExpression", ".*", Tr::tr("Search for a regular expression"))),
      m_count(plainLabel({}, "searchCount"))
{
    m_field->setObjectName("logSearch");
    m_field->setPlaceholderText(Tr::tr("Search the log"));
    m_field->setAccessibleName(m_field->placeholderText());
    m_field->setClearButtonEnabled(true);
    m_count->setWordWrap(false);
    QToolButton* previous = toolButton("previousMatch", {}, Tr::tr("Previous match (Shift+F3)"), Qt::UpArrow);
    QToolButton* next = toolButton("nextMatch", {}, Tr::tr("Next match (F3)"), Qt::DownArrow);
    QToolButton* errors =
        toolButton("onlyErrors", Tr::tr("Errors only"), Tr::tr("Show only the lines that are errors"));
    m_findingButtons = {toolButton("previousFinding", {}, Tr::tr("Previous finding (Shift+F8)"), Qt::UpArrow),
                        toolButton("nextFinding", {}, Tr::tr("Next finding (F8)"), Qt::DownArrow)};
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(3);
    row->addWidget(m_field, 1);
    for (QWidget* widget : QList<QWidget*>{m_asExpression, previous, next, m_count})
        row->addWidget(widget);
    row->addSpacing(12);
    for (QWidget* widget :
         QList<QWidget*>{new QLabel(Tr::tr("Findings")), m_findingButtons[0], m_findingButtons[1], errors})
        row->addWidget(widget);

    const auto searchAnew = [this] {
        m_wantedFrom = m_view.currentLine();
        restartSearch();
    };
    connect(m_field, &QLineEdit::textChanged, this, searchAnew);
    connect(m_asExpression, &QToolButton::toggled, this, searchAnew);
    connect(m_field, &QLineEdit::returnPressed, this, [this] { goToMatch(1); });
    connect(next, &QToolButton::clicked, this, [this] { goToMatch(1); });
    connect(previous, &QToolButton::clicked, this, [this] { goToMatch(-1); });
    connect(m_findingButtons[0], &QToolButton::clicked, this, [this] { goToFinding(-1); });
    connect(m_findingButtons[1], &QToolButton::clicked, this, [this] { goToFinding(1); });
    connect(errors, &QToolButton::toggled, &view, &LogView::showOnlyErrors);
    connect(&view, &LogView::filterChanged, errors, &QToolButton::setChecked);
}

void LogToolBar::addShortcuts(QWidget& around)
{
    new QShortcut(QKeySequence::Find, &around, this, [this] {
        m_field->setFocus();
        m_field->selectAll();
    });
    new QShortcut(Qt::Key_F3, &around, this, [this] { goToMatch(1); });
    new QShortcut(Qt::SHIFT | Qt::Key_F3, &around, this, [this] { goToMatch(-1); });
    new QShortcut(Qt::Key_F8, &around, this, [this] { goToFinding(1); });
    new QShortcut(Qt::SHIFT | Qt::Key_F8, &around, this, [this] { goToFinding(-1); });
}

void LogToolBar::extend(const BuildReport& report)
{
    m_size = report.logSize;
    if (std::exchange(m_path, report.logPath) != report.logPath)
        restartSearch();
    else
        searchOn();
    for (QToolButton* button : m_findingButtons)
        button->setEnabled(!report.findings.isEmpty());
}

void LogToolBar::restartSearch()
{
    m_searching.cancel();
    m_search.reset();
    m_lastStep = {};
    m_matches.clear();
    const auto pattern =
        SearchPattern::parse(m_field->text(), m_asExpression->isChecked() ? SearchPattern::Syntax::Expression
                                                                          : SearchPattern::Syntax::Plain);
    const bool searches = pattern && !m_field->text().isEmpty();
    m_view.highlight(searches ? std::optional(*pattern) : std::nullopt);
    m_count->setText(pattern ? QString() : Tr::tr("Bad expression"));
    m_count->setToolTip(pattern ? QString() : plainToolTip(pattern.error().text()));
    if (searches) {
        m_search = std::make_shared<LogSearch>(m_path, *pattern);
        searchOn();
        showCount();
    }
}

void LogToolBar::searchOn()
{
    if (!m_search || m_searching.isRunning() || m_lastStep.gaveUp || m_lastStep.bytesRead >= m_size)
        return;
    m_searching.start([search = m_search, size = m_size](const std::stop_token&) { return search->step(size); },
                      [this](const LogSearch::Step& step) {
                          m_lastStep = step;
                          m_matches << step.lines;
                          searchOn();
                          if (m_wantedFrom && !m_matches.isEmpty() &&
                              (m_matches.last() >= *m_wantedFrom || !m_searching.isRunning()))
                              m_view.showMatch(neighbour(m_matches, *m_wantedFrom - 1, 1));
                          if (!m_searching.isRunning() || (!m_matches.isEmpty() && m_matches.last() >= m_wantedFrom))
                              m_wantedFrom.reset();
                          showCount();
                      });
}

void LogToolBar::showCount()
{
    const QString total = QLocale().toString(m_matches.size()) +
                          (m_searching.isRunning() || m_lastStep.gaveUp ? QString("+") : QString());
    const auto here = std::ranges::lower_bound(std::as_const(m_matches), m_view.currentLine());
    if (here != m_matches.cend() && *here == m_view.currentLine())
        m_count->setText(Tr::tr("%1 of %2").arg(QLocale().toString(here - m_matches.cbegin() + 1), total));
    else if (m_matches.isEmpty())
        m_count->setText(m_searching.isRunning() ? Tr::tr("Searching…") : Tr::tr("No match"));
    else
        m_count->setText(Tr::tr("%1 found").arg(total));
}

void LogToolBar::goToMatch(int direction)
{
    if (const qint64 line = neighbour(m_matches, m_view.currentLine(), direction); line > 0) {
        m_view.showMatch(line);
        showCount();
    }
}

void LogToolBar::goToFinding(int direction)
{
    if (const qint64 line = neighbour(m_view.markedLines(), m_view.currentLine(), direction); line > 0)
        m_view.showLine(line);
}

} // namespace kiln
