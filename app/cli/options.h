#pragma once

#include "app/cli/commands.h"
#include "core/secrets/secrets.h"
#include "core/session/session.h"

#include <QCommandLineOption>

namespace kiln::cli {

QStringList recipeOptionNames(const Catalog& catalog);
QList<QCommandLineOption> optionsNamed(const QStringList& names);
/// A catalogue's packages bring options, which must not be taken.
Result<> requireDistinctOptions(const Catalog& catalog);

/// The value for this machine, where a relative path is relative to where the command was typed.
QString anchored(const Edit& edit);

/// --from-script first, so that the other options win over it. Prints what the paste led to.
/// Passwords in addresses go to `secrets` instead.
Result<> applyRecipeOptions(const Arguments& arguments, Session& session, Secrets& secrets);

} // namespace kiln::cli
