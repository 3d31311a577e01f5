#pragma once

#include <QGroupBox>
#include <QMap>

class QToolButton;
class QVBoxLayout;

namespace kiln {

class FlagRow;
class SessionController;
struct Flag;

struct FlagFilter {
    /// Each word must be in the flag's name or explanation.
    QString words;
    bool changedOnly = false;
};

/// The flags of one group of the catalogue, with the rare ones folded away. Rows are made on first use.
class FlagGroup : public QGroupBox {
public:
    FlagGroup(SessionController& controller, const QString& title);

    /// Returns how many rows it shows.
    int refresh(const FlagFilter& filter);

private:
    void showRow(const Flag& flag, int position, bool shown);

    SessionController& m_controller;
    FlagFilter m_filter;
    QVBoxLayout* m_layout;
    QToolButton* m_unfold;
    /// By position in the catalogue.
    QMap<int, FlagRow*> m_rows;
};

} // namespace kiln
