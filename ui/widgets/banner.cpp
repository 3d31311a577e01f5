#include "ui/widgets/banner.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

namespace kiln {

void TonedBox::setTone(Tone tone)
{
    m_tone = tone;
    update();
}

void TonedBox::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QColor border = toneColour(m_tone, palette());
    border.setAlpha(130);
    painter.setPen(border);
    painter.setBrush(toneBackground(m_tone, palette()));
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);
}

Banner::Banner(const char* objectName) : m_layout(new QHBoxLayout(this)), m_icon(new QLabel), m_text(plainLabel())
{
    setObjectName(QLatin1StringView(objectName));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    m_layout->setContentsMargins(8, 6, 8, 6);
    m_layout->addWidget(m_icon);
    m_layout->addWidget(m_text, 1);
    hide();
}

void Banner::showMessage(Tone tone, const QString& text)
{
    setTone(tone);
    showTone(*m_icon, tone);
    m_text->setText(text);
    setVisible(!text.isEmpty());
}

void Banner::showError(const std::optional<Error>& error)
{
    showMessage(Tone::Bad, error ? error->text() : QString());
}

void Banner::showOutcome(const Result<>& outcome)
{
    showError(errorOf(outcome));
}

void Banner::addButton(QPushButton* button)
{
    m_layout->addWidget(button);
}

QString Banner::text() const
{
    return m_text->text();
}

} // namespace kiln
