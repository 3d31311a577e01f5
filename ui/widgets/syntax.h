#pragma once

#include <KSyntaxHighlighting/Definition>
#include <KSyntaxHighlighting/Theme>

class QPalette;

// From the application's one repository, which is costly to make. GUI thread only.

namespace kiln {

KSyntaxHighlighting::Definition scriptSyntax();
KSyntaxHighlighting::Definition logSyntax();
KSyntaxHighlighting::Theme syntaxTheme(const QPalette& palette);

} // namespace kiln
