#include "ui/windows/preferencebuttons.h"

#include "core/base/language.h"
#include "core/base/names.h"
#include "core/base/preferences.h"
#include "core/base/tr.h"
#include "ui/widgets/look.h"
#include "ui/widgets/theme.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QMenu>
#include <QPushButton>

namespace kiln {
namespace {

template <class Enum>
QPushButton* choiceButton(const QString& text, const char* objectName, Enum current, QString (*prettyName)(Enum),
                          const std::function<void(Enum)>& chosen)
{
    QPushButton* button = plainButton(text, objectName);
    auto* menu = new QMenu(button);
    auto* group = new QActionGroup(menu);
    for (int index = 0; index < namesOf(current).size(); ++index) {
        const auto value = static_cast<Enum>(index);
        QAction* action = group->addAction(menu->addAction(prettyName(value), button, [=] { chosen(value); }));
        action->setCheckable(true);
        action->setChecked(value == current);
    }
    button->setMenu(menu);
    return button;
}

} // namespace

PreferenceButtons::PreferenceButtons()
{
    const auto keepLanguage = [this](Language language) {
        m_savingLanguage.start(
            [language](const std::stop_token&) { return chooseLanguage(language); },
            [this](const Result<>& saved) { saved ? emit languageChosen() : emit failed(saved.error()); }, diskPool());
    };
    const auto keepTheme = [](Theme theme) {
        applyTheme(theme);
        diskPool().start([theme] { (void)setPreference("theme", nameOf(theme)); });
    };
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    // In both languages, for whoever cannot read the one that is shown.
    row->addWidget(
        choiceButton<Language>("&Language / 语言", "language", chosenLanguage(), prettyLanguage, keepLanguage));
    row->addWidget(choiceButton<Theme>(Tr::tr("&Theme"), "theme", chosenTheme(), prettyTheme, keepTheme));
}

} // namespace kiln
