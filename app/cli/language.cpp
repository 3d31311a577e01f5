#include "core/base/language.h"

#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "core/base/names.h"
#include "core/base/tr.h"
#include "core/recipe/badvalue.h"

#include <QCommandLineParser>

namespace kiln::cli {

Outcome language(const Arguments& arguments)
{
    const QString name = arguments.positionalArguments().value(0, nameOf(chosenLanguage()));
    const auto chosen = fromName<Language>(name);
    if (!chosen)
        return badChoice({"language", name}, namesOf(Language()));
    return (chosen == chosenLanguage() ? Result<>() : chooseLanguage(*chosen)).map([&] {
        print(name);
        return Exit::Fine;
    });
}

} // namespace kiln::cli
