#include "ui/targets/wheelcopy.h"

#include "core/base/tr.h"
#include "core/controllers/sessioncontroller.h"
#include "core/deploy/wheels.h"
#include "core/target/login.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/dialogs.h"

#include <QBoxLayout>
#include <QProgressBar>
#include <QPushButton>

namespace kiln {

WheelCopy::WheelCopy(SessionController& controller)
    : m_controller(controller), m_button(plainButton({}, "copyWheel")), m_progress(new QProgressBar),
      m_outcome(new Banner("copied"))
{
    m_progress->setAccessibleName(Tr::tr("Progress"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(m_button, 0, Qt::AlignTop);
    row->addWidget(m_progress, 100);
    row->addWidget(m_outcome, 100);
    row->addStretch(1);
    showBusy(false);
    connect(&m_timer, &QTimer::timeout, this, [this] { m_progress->setValue(*m_percent); });
    connect(m_button, &QPushButton::clicked, this, [this] {
        if (!m_copying.isRunning())
            return choosePath(this, PathPurpose::Folder, {}, {}, std::bind_front(&WheelCopy::copyTo, this));
        m_copying.cancel();
        showBusy(false);
    });
}

void WheelCopy::showBusy(bool isBusy)
{
    m_button->setText(isBusy ? Tr::tr("Stop c&opying") : Tr::tr("C&opy the wheel here…"));
    m_progress->setVisible(isBusy);
    m_outcome->showError({});
    isBusy ? m_timer.start(100) : m_timer.stop();
}

void WheelCopy::copyTo(const QString& folder)
{
    allowLogins();
    *m_percent = 0;
    showBusy(true);
    m_copying.start(
        [file = m_controller.file(), folder, percent = m_percent](const std::stop_token& stop) {
            return fetchWheels(
                file, folder,
                [&](qint64 done, qint64 total) {
                    *percent = static_cast<int>(100 * done / std::max<qint64>(1, total));
                },
                stop);
        },
        [this](const Result<QList<Copied>>& wheels) {
            showBusy(false);
            if (!wheels)
                return m_outcome->showError(wheels.error());
            QStringList lines;
            for (const Copied& wheel : *wheels)
                lines << Tr::tr("%1\nSHA-256 on both machines: %2").arg(wheel.path, wheel.sha256);
            m_outcome->showMessage(Tone::Good, lines.join(u'\n'));
        });
}

} // namespace kiln
