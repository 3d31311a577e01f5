#include "ui/options/extravariables.h"

#include "core/base/tr.h"
#include "core/controllers/sessioncontroller.h"
#include "core/plan/flagstate.h"
#include "ui/widgets/look.h"
#include "ui/widgets/textfield.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace kiln {

ExtraVariables::ExtraVariables(SessionController& controller)
    : QGroupBox(Tr::tr("Other variables")), m_controller(controller), m_layout(new QVBoxLayout(this)),
      m_new(new TextField("newVariable", std::bind_front(&ExtraVariables::add, this)))
{
    m_new->lineEdit()->setAccessibleName(Tr::tr("New variable"));
    m_new->lineEdit()->setPlaceholderText(
        Tr::tr("NAME=value, then Enter. The value is passed on as text, with no quotes needed."));
    m_layout->addWidget(m_new);
}

Result<> ExtraVariables::add(const QString& assignment)
{
    if (assignment.trimmed().isEmpty())
        return {};
    return m_controller.edit({{"set", assignment.trimmed()}}).map([this] { m_new->lineEdit()->clear(); });
}

QWidget* ExtraVariables::makeRow(const QString& name)
{
    auto* field =
        new TextField(name, [this, name](const QString& value) { return m_controller.edit({Edit::set(name, value)}); });
    field->lineEdit()->setAccessibleName(name);
    QPushButton* remove = plainButton(Tr::tr("Remove"), "remove");
    remove->setAccessibleName(Tr::tr("Remove %1").arg(name));
    connect(remove, &QPushButton::clicked, this, [this, name] { m_controller.request({Edit::unset(name)}); });
    QLabel* hint = noteLabel(spellingHint(name, *m_controller.plan().catalog));

    auto* row = new QWidget;
    row->setObjectName("row:" + name);
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->addWidget(headingLabel(name), 2);
    layout->addWidget(field, 3);
    layout->addWidget(hint, 2);
    layout->addWidget(remove);
    return row;
}

void ExtraVariables::refresh()
{
    const Plan& plan = m_controller.plan();
    const QMap<QString, QString>& variables = plan.recipe.torch().variables;
    for (const QString& name : m_rows.keys()) {
        if (!variables.contains(name)) {
            m_rows[name]->hide();
            m_rows.take(name)->deleteLater();
        }
    }
    for (const auto& [name, value] : variables.asKeyValueRange()) {
        if (plan.catalog->flag(name))
            continue;
        if (!m_rows.contains(name))
            m_layout->insertWidget(m_layout->count() - 1, *m_rows.insert(name, makeRow(name)));
        m_rows[name]->findChild<TextField*>()->showValue(value);
    }
}

} // namespace kiln
