#include "ui/widgets/scriptview.h"

#include "core/base/tr.h"
#include "ui/widgets/syntax.h"

#include <KSyntaxHighlighting/SyntaxHighlighter>

#include <QFontDatabase>
#include <QScrollBar>

namespace kiln {

ScriptView::ScriptView() : m_highlighter(new KSyntaxHighlighting::SyntaxHighlighter(document()))
{
    setObjectName("script");
    setAccessibleName(Tr::tr("Build script"));
    setReadOnly(true);
    setLineWrapMode(NoWrap);
    setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    m_highlighter->setTheme(syntaxTheme(palette()));
    m_highlighter->setDefinition(scriptSyntax());
}

void ScriptView::showScript(const QString& script)
{
    if (std::exchange(m_script, script) == script)
        return;
    const int position = verticalScrollBar()->value();
    setPlainText(script);
    verticalScrollBar()->setValue(position);
}

void ScriptView::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange) {
        m_highlighter->setTheme(syntaxTheme(palette()));
        m_highlighter->rehighlight();
    }
    QPlainTextEdit::changeEvent(event);
}

} // namespace kiln
