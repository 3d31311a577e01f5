#include "ui/options/controls.h"

#include "core/controllers/sessioncontroller.h"
#include "core/recipe/option.h"
#include "core/recipe/recipesecrets.h"
#include "ui/widgets/look.h"
#include "ui/widgets/remembered.h"
#include "ui/widgets/textfield.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>

namespace kiln {
namespace {

const Option& optionOf(const SessionController& controller, const QString& name)
{
    const Option* option = findOption(name, *controller.plan().catalog);
    if (!option)
        qFatal("There is no option %s", qPrintable(name));
    return *option;
}

void bindToOption(QWidget* widget, SessionController& controller, const Option& option,
                  const std::function<void(const Recipe&)>& show)
{
    widget->setToolTip(plainToolTip(QString("--%1: %2").arg(option.name, option.help)));
    const auto refresh = [&controller, show] { show(controller.session().recipe); };
    refresh();
    QObject::connect(&controller, &SessionController::changed, widget, refresh);
}

} // namespace

TextField* optionEntry(SessionController& controller, const QString& name)
{
    auto* field = new TextField(name, [&controller, name](const QString& text) {
        QList<Edit> edits{{name, text.trimmed()}};
        return controller.edit(edits).map([&] {
            extractSecrets(edits);
            rememberChoice(name, edits.first().value);
        });
    });
    offerRecentChoices(*field->lineEdit(), name);
    return field;
}

TextField* optionField(SessionController& controller, const QString& name)
{
    TextField* field = optionEntry(controller, name);
    const Option& option = optionOf(controller, name);
    field->showPlaceholder(option.placeholder);
    bindToOption(field, controller, option, [field, &option](const Recipe& recipe) {
        const bool showsPlaceholder = !option.placeholder.isEmpty() && option.hasDefaultIn(recipe);
        field->showValue(showsPlaceholder ? QString() : option.textIn(recipe));
    });
    return field;
}

QCheckBox* optionCheckBox(SessionController& controller, const QString& name, const QString& text)
{
    auto* box = new QCheckBox(text);
    box->setObjectName(name);
    const Option& option = optionOf(controller, name);
    bindToOption(box, controller, option,
                 [box, &option](const Recipe& recipe) { box->setChecked(option.textIn(recipe) == u"1"); });
    QObject::connect(box, &QCheckBox::clicked, &controller, [&controller, name](bool on) {
        controller.request({{name, QString::number(int(on))}});
    });
    return box;
}

QComboBox* optionComboBox(SessionController& controller, const QString& name, const QStringList& labels)
{
    auto* box = new Steady<QComboBox>;
    box->setObjectName(name);
    const Option& option = optionOf(controller, name);
    Q_ASSERT(labels.size() == option.value.choices.size());
    box->addItems(labels);
    bindToOption(box, controller, option, [box, &option](const Recipe& recipe) {
        box->setCurrentIndex(static_cast<int>(option.value.choices.indexOf(option.textIn(recipe))));
    });
    QObject::connect(box, &QComboBox::activated, &controller, [&controller, &option](int index) {
        controller.request({{option.name, option.value.choices.value(index)}});
    });
    return box;
}

} // namespace kiln
