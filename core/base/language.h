#pragma once

#include "core/base/result.h"

#include <QStringList>

namespace kiln {

enum class Language { OfLocale, English, Chinese };
inline QStringList namesOf(Language)
{
    return {"auto", "en", "zh_CN"};
}

/// In the language itself, so that its readers can find it.
QString prettyLanguage(Language language);

Language chosenLanguage();
/// Holds from the next start of either program.
Result<> chooseLanguage(Language language);

/// TORCHKILN_LANGUAGE, else the user's choice, else the locale's. Never OfLocale.
Language languageInForce();
/// Call it before any text is made: the catalogue and the rules are translated as they are first read.
void installLanguage();

} // namespace kiln
