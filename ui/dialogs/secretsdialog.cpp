#include "ui/dialogs/secretsdialog.h"

#include "core/base/tr.h"
#include "ui/widgets/banner.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QPushButton>
#include <QTreeWidget>

namespace kiln {

SecretsDialog::SecretsDialog(QWidget* parent)
    : QDialog(parent), m_list(plainTable({Tr::tr("In the keychain")}, "secrets"))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(Tr::tr("Secrets"));
    auto* problem = new Banner("secretsProblem");
    QPushButton* forget = plainButton(Tr::tr("&Forget"), "forgetSecret");
    forget->setEnabled(false);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->addButton(forget, QDialogButtonBox::ActionRole);
    auto* layout = new QVBoxLayout(this);
    for (QWidget* widget : QList<QWidget*>{m_list, problem, buttons})
        layout->addWidget(widget);
    resize(560, 300);

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_list, &QTreeWidget::itemSelectionChanged, this,
            [=, this] { forget->setEnabled(!m_list->selectedItems().isEmpty()); });
    connect(forget, &QPushButton::clicked, this, [=, this] {
        m_keychain.write(m_list->selectedItems().first()->data(0, Qt::UserRole).toString(), {},
                         [=, this](const Result<>& outcome) {
                             problem->showOutcome(outcome);
                             reload();
                         });
    });
    reload();
}

void SecretsDialog::reload()
{
    m_listing.start([](const std::stop_token&) { return storedSecretKeys(); },
                    [this](const QStringList& keys) {
                        m_list->clear();
                        for (const QString& key : keys)
                            (new QTreeWidgetItem(m_list, {prettySecret(key)}))->setData(0, Qt::UserRole, key);
                        m_list->setHeaderLabel(keys.isEmpty() ? Tr::tr("Nothing is in the keychain")
                                                              : Tr::tr("In the keychain"));
                    },
                    diskPool());
}

} // namespace kiln
