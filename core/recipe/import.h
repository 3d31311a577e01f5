#pragma once

#include "core/recipe/edit.h"

namespace kiln {

/// Something to say about one line of a paste.
struct Remark {
    int line = 0;
    QString text;
    QString message;
    /// The pitfall's, if it is one.
    QString id;
};

struct ImportedRecipe {
    /// Each is valid, and they are in the order of the paste.
    QList<Edit> edits;
    QList<Remark> skipped;
    QList<Remark> advice;
};

/// Reads the version, source, output and variables of a shell recipe. It never runs anything.
/// A paste that is past the limits gives no edit, and one remark.
ImportedRecipe importRecipe(const QString& paste, const Catalog& catalog);

/// The text of a recipe file in UTF-8 or, with a byte order mark, UTF-16.
Result<QString> readRecipeFile(const QString& path);

} // namespace kiln
