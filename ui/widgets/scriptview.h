#pragma once

#include <QPlainTextEdit>

namespace KSyntaxHighlighting {
class SyntaxHighlighter;
}

namespace kiln {

/// A read-only, highlighted shell script.
class ScriptView : public QPlainTextEdit {
    Q_OBJECT

public:
    ScriptView();

    /// Keeps the scroll position.
    void showScript(const QString& script);

protected:
    void changeEvent(QEvent* event) override;

private:
    KSyntaxHighlighting::SyntaxHighlighter* m_highlighter;
    QString m_script;
};

} // namespace kiln
