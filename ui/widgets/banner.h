#pragma once

#include "core/base/result.h"
#include "ui/widgets/look.h"

#include <QWidget>

#include <optional>

class QHBoxLayout;

namespace kiln {

/// A rounded box in a tone's colours, which follow the palette.
class TonedBox : public QWidget {
public:
    void setTone(Tone tone);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Tone m_tone = Tone::Neutral;
};

/// A message inside a page. It is hidden while it has no text.
class Banner : public TonedBox {
    Q_OBJECT

public:
    explicit Banner(const char* objectName);

    void showMessage(Tone tone, const QString& text);
    /// Hides the banner where there is no error.
    void showError(const std::optional<Error>& error);
    void showOutcome(const Result<>& outcome);
    void addButton(QPushButton* button);
    QString text() const;

private:
    QHBoxLayout* m_layout;
    QLabel* m_icon;
    QLabel* m_text;
};

} // namespace kiln
