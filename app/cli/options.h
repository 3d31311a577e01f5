#pragma once

#include "app/cli/commands.h"
#include "core/session/session.h"

#include <QCommandLineOption>

namespace kiln::cli {

QList<QCommandLineOption> optionsNamed(const QStringList& names);
/// The options that are edits to the recipe.
QStringList recipeOptions();

/// --via, --described and --assume.
Result<> applyTargetOptions(const Arguments& arguments, Session& session);
Result<> applyRecipeOptions(const Arguments& arguments, Session& session);

} // namespace kiln::cli
