#include "ui/log/linehighlighter.h"

#include "ui/widgets/syntax.h"

#include <KSyntaxHighlighting/Format>
#include <KSyntaxHighlighting/State>

namespace kiln {

LineHighlighter::LineHighlighter()
{
    AbstractHighlighter::setDefinition(logSyntax());
}

QList<QTextLayout::FormatRange> LineHighlighter::formatsOf(const QString& line)
{
    highlightLine(line, KSyntaxHighlighting::State());
    return std::exchange(m_ranges, {});
}

void LineHighlighter::applyFormat(int offset, int length, const KSyntaxHighlighting::Format& format)
{
    if (format.isDefaultTextStyle(theme()))
        return;
    QTextCharFormat style;
    style.setForeground(format.textColor(theme()));
    style.setFontWeight(format.isBold(theme()) ? QFont::Bold : QFont::Normal);
    m_ranges << QTextLayout::FormatRange{offset, length, style};
}

} // namespace kiln
