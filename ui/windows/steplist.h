#pragma once

#include <QListWidget>

namespace kiln {

/// The wizard's steps at its side. Those that can be reached can be clicked.
class StepList : public QListWidget {
    Q_OBJECT

public:
    explicit StepList(const QStringList& names);

    void showPosition(int current, int furthest);

signals:
    void stepChosen(int step);
};

} // namespace kiln
