#include "ui/sessions/namedialog.h"

#include "core/base/tr.h"
#include "ui/widgets/banner.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>

namespace kiln {

NameDialog::NameDialog(QWidget* parent, const QString& title, const QString& name,
                       std::function<Work(const QString&)> workFor)
    : QDialog(parent), m_workFor(std::move(workFor)), m_column(new QVBoxLayout(this)), m_name(new QLineEdit(name)),
      m_refusal(new Banner("nameRefusal"))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(title);
    m_name->setObjectName("sessionName");
    m_name->setMinimumWidth(360);
    m_name->selectAll();
    auto* form = new QFormLayout;
    form->addRow(Tr::tr("&Name:"), m_name);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    m_column->addLayout(form);
    m_column->addWidget(m_refusal);
    m_column->addWidget(buttons);
    m_column->setSizeConstraint(QLayout::SetFixedSize);
    connect(buttons, &QDialogButtonBox::accepted, this, &NameDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

void NameDialog::addChoice(QWidget* choice)
{
    m_column->insertWidget(m_column->indexOf(m_refusal), choice);
    setTabOrder(m_column->indexOf(choice) > 1 ? m_column->itemAt(m_column->indexOf(choice) - 1)->widget() : m_name,
                choice);
}

void NameDialog::accept()
{
    if (m_working.isRunning())
        return;
    m_working.start([work = m_workFor(m_name->text())](const std::stop_token&) { return work(); },
                    [this](const Result<QString>& path) {
                        m_refusal->showError(errorOf(path));
                        if (path) {
                            QDialog::accept();
                            emit named(*path);
                        }
                    },
                    diskPool());
}

} // namespace kiln
