#include "ui/options/downloadsform.h"

#include "core/base/tr.h"
#include "core/controllers/sessioncontroller.h"
#include "ui/options/controls.h"
#include "ui/options/secretnote.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/textfield.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>

namespace kiln {

DownloadsForm::DownloadsForm(SessionController& controller)
    : QGroupBox(Tr::tr("Downloads")), m_controller(controller),
      m_triton(new QCheckBox(Tr::tr("Install Triton, for torch.compile"))),
      m_pipIndex(optionField(controller, "pip-index")), m_condaMirror(optionField(controller, "conda-mirror")),
      m_gitMirrors(optionField(controller, "git-mirrors")), m_proxy(optionField(controller, "proxy"))
{
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    auto* parts = new QFormLayout;
    parts->addRow(new QLabel(Tr::tr("From conda-forge into the work folder, without root:")));
    for (const Providable& part : controller.plan().catalog->providables) {
        auto* box = new Steady<QComboBox>;
        box->setObjectName("provide:" + part.name);
        box->addItem(Tr::tr("The machine's own"));
        for (const Version& version : part.versions)
            box->addItem(version.text());
        connect(box, &QComboBox::activated, this, [this, box, &part] {
            (void)m_controller.edit({Edit::provide(part.name, Version(box->currentText()))});
        });
        parts->addRow(part.title + u':', box);
        m_provided.insert(part.name, box);
    }
    auto* network = new QFormLayout;
    network->addRow(new QLabel(Tr::tr("For this build alone; certificates are still checked:")));
    network->addRow(Tr::tr("pip index:"), m_pipIndex);
    network->addRow(Tr::tr("conda-forge mirror:"), m_condaMirror);
    network->addRow(Tr::tr("git mirrors:"), m_gitMirrors);
    network->addRow(Tr::tr("Proxy:"), m_proxy);
    network->addRow(secretNote(controller, "passwordNote"));
    network->addRow(m_triton);
    auto* layout = new QHBoxLayout(this);
    layout->addLayout(parts, 2);
    layout->addSpacing(18);
    layout->addLayout(network, 3);
    connect(m_triton, &QCheckBox::clicked, this, [this](bool on) {
        (void)m_controller.edit({{"triton", QString::number(int(on))}});
    });
}

void DownloadsForm::refresh()
{
    const Recipe& recipe = m_controller.session().recipe;
    for (const auto& [name, box] : m_provided.asKeyValueRange()) {
        const QString version = recipe.provided[name].text();
        if (!version.isEmpty() && box->findText(version) < 0)
            box->addItem(version);
        const bool isDefault = m_controller.plan().provided.contains(name) && version.isEmpty();
        box->setItemText(0, isDefault ? Tr::tr("Default (%1)").arg(m_controller.plan().provided[name].text())
                                      : Tr::tr("The machine's own"));
        box->setCurrentIndex(std::max(0, box->findText(version)));
    }
    m_triton->setChecked(m_controller.plan().withTriton);
    m_pipIndex->showValue(recipe.network.pipIndex, "https://mirror.example.org/pypi/simple");
    m_condaMirror->showValue(recipe.network.condaMirror, "https://mirror.example.org/conda-forge");
    m_gitMirrors->showValue(recipe.network.gitMirrors.join(u' '),
                            "https://github.com/=https://mirror.example.org/github/");
    m_proxy->showValue(recipe.network.proxy, "http://proxy.example.org:3128");
}

} // namespace kiln
