#pragma once

#include <KSyntaxHighlighting/AbstractHighlighter>

#include <QTextLayout>

namespace kiln {

/// Colours one line of a log, with no regard to the others.
class LineHighlighter : public KSyntaxHighlighting::AbstractHighlighter {
public:
    LineHighlighter();

    QList<QTextLayout::FormatRange> formatsOf(const QString& line);

protected:
    void applyFormat(int offset, int length, const KSyntaxHighlighting::Format& format) override;

private:
    QList<QTextLayout::FormatRange> m_ranges;
};

} // namespace kiln
