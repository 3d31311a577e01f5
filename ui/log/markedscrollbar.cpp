#include "ui/log/markedscrollbar.h"

#include "ui/widgets/look.h"

#include <QPainter>
#include <QStyleOptionSlider>

namespace kiln {

void MarkedScrollBar::setMarks(QList<double> marks)
{
    m_marks = std::move(marks);
    update();
}

void MarkedScrollBar::paintEvent(QPaintEvent* event)
{
    constexpr int thickness = 3;
    QScrollBar::paintEvent(event);
    QStyleOptionSlider option;
    initStyleOption(&option);
    const QRect groove = style()->subControlRect(QStyle::CC_ScrollBar, &option, QStyle::SC_ScrollBarGroove, this);
    QPainter painter(this);
    int painted = -1;
    for (const double mark : m_marks) {
        const int top = groove.top() + static_cast<int>(mark * (groove.height() - thickness));
        if (std::exchange(painted, top) != top)
            painter.fillRect(groove.left() + 1, top, groove.width() - 2, thickness, toneColour(Tone::Bad, palette()));
    }
}

} // namespace kiln
