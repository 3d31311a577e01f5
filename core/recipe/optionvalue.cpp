#include "core/recipe/optionvalue.h"

#include "core/base/text.h"
#include "core/catalog/flags.h"

namespace kiln {

Result<> assign(bool& member, const Edit& edit)
{
    const auto on = parseSwitch(edit.value);
    if (!on)
        return badValue(edit, Tr::tr("Write 1 or 0."));
    member = *on;
    return {};
}

Result<> assign(int& member, const Edit& edit)
{
    if (!matchesWhole(R"(\d{0,9})", edit.value))
        return badValue(edit, Tr::tr("Write a whole number."));
    member = edit.value.toInt();
    return {};
}

Result<> assign(QString& member, const Edit& edit)
{
    member = edit.value;
    return {};
}

Result<> assign(QStringList& member, const Edit& edit)
{
    member = edit.value.split(u' ', Qt::SkipEmptyParts);
    return {};
}

QStringList assignmentsOf(const QMap<QString, QString>& entries)
{
    QStringList assignments;
    for (const auto& [key, value] : entries.asKeyValueRange())
        assignments << key + u'=' + value;
    return assignments;
}

QList<Edit> entryEdits(const QString& option, const QMap<QString, QString>& from, const QMap<QString, QString>& to)
{
    QList<Edit> edits;
    for (const QString& key : differingKeys(from, to))
        edits << Edit{option, key + u'=' + to[key]};
    return edits;
}

QStringList keptItems(const QStringList& from, const QStringList& to)
{
    qsizetype count = 0;
    for (const QString& item : from) {
        if (count < to.size() && item == to[count])
            ++count;
    }
    return to.first(count);
}

QList<Edit> appendingEdits(const QString& option, const QStringList& from, const QStringList& to)
{
    QList<Edit> edits;
    for (const QString& item : to.mid(keptItems(from, to).size()))
        edits << Edit{option, item};
    return edits;
}

} // namespace kiln
