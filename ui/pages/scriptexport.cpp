#include "ui/pages/scriptexport.h"

#include "core/base/tr.h"
#include "core/controllers/sessioncontroller.h"
#include "core/deploy/containers.h"
#include "core/script/plain.h"
#include "core/script/script.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/dialogs.h"

#include <QBoxLayout>
#include <QPushButton>

namespace kiln {

ScriptExport::ScriptExport(SessionController& controller) : m_controller(controller), m_note(new Banner("exportNote"))
{
    QPushButton* save = plainButton(Tr::tr("&Export the full script…"), "export");
    QPushButton* plain = plainButton(Tr::tr("Export the p&lain script…"), "exportPlain");
    QPushButton* dockerfile = plainButton(Tr::tr("Export a &Dockerfile…"), "exportDockerfile");
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_note, 100);
    layout->addStretch(1);
    layout->addWidget(dockerfile);
    layout->addWidget(plain);
    layout->addWidget(save);
    connect(save, &QPushButton::clicked, this, [this] { exportScript(renderScript); });
    connect(plain, &QPushButton::clicked, this, [this] { exportScript(renderPlainScript); });
    connect(dockerfile, &QPushButton::clicked, this, [this] {
        const auto text = dockerfileOf(m_controller.session());
        if (!text)
            return m_note->showError(text.error());
        choosePath(this, PathPurpose::Save, {}, "Dockerfile",
                   [this, text](const QString& path) { exportTo(path, *text, FileMode::Plain); });
    });
    connect(&controller, &SessionController::changed, this, [this] { m_note->showError({}); });
}

void ScriptExport::exportScript(QString (*render)(const Plan&))
{
    choosePath(
        this, PathPurpose::Save, Tr::tr("Shell scripts (*.sh)"), "build.sh",
        [this, render](const QString& path) { exportTo(path, render(m_controller.plan()), FileMode::Executable); });
}

void ScriptExport::exportTo(const QString& path, const QString& text, FileMode mode)
{
    m_writing.start([=](const std::stop_token&) { return writeFile(path, text.toUtf8(), mode); },
                    [this, path](const Result<>& written) {
                        if (written)
                            m_note->showMessage(Tone::Good, Tr::tr("Saved as %1.").arg(path));
                        else
                            m_note->showError(written.error());
                    },
                    diskPool());
}

} // namespace kiln
