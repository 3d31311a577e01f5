#pragma once

#include <QScrollBar>

namespace kiln {

/// A vertical scroll bar with a tick at each of some places.
class MarkedScrollBar : public QScrollBar {
public:
    /// Each is a share of the whole, from 0 to 1.
    void setMarks(QList<double> marks);
    const QList<double>& marks() const { return m_marks; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QList<double> m_marks;
};

} // namespace kiln
