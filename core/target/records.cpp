#include "core/target/records.h"

#include "core/base/text.h"

namespace kiln {

void Records::add(const QByteArray& output)
{
    constexpr qsizetype longestRecord = 16 * kibibyte;
    qsizetype room = 500'000;
    const QString whole = printable(QString::fromUtf8(output.left(output.lastIndexOf('\n') + 1)));
    for (const QStringView line : whole.tokenize(u'\n', Qt::SkipEmptyParts)) {
        if (--room < 0)
            break;
        QStringList fields = line.left(longestRecord).toString().split(u'\t');
        const QString kind = fields.takeFirst();
        m_records[kind] << fields;
    }
}

QString Records::field(const QString& kind, int index) const
{
    const QList<QStringList> found = all(kind);
    return found.isEmpty() ? QString() : found.last().value(index);
}

} // namespace kiln
