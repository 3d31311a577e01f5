#pragma once

#include "core/run/governorstate.h"

#include <QWidget>

namespace kiln {

/// Memory as an area under its dashed limit, and running jobs as a line, over time.
class LoadPlot : public QWidget {
    Q_OBJECT

public:
    LoadPlot();

    void showSamples(const QList<LoadSample>& samples);
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QList<LoadSample> m_samples;
};

} // namespace kiln
