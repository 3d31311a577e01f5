#include "core/base/jsonmerge.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace kiln::json {
namespace {

QJsonObject mergedObjects(const QJsonObject& base, const QJsonObject& ours, QJsonObject theirs)
{
    for (const QString& key : base.keys()) {
        if (!ours.contains(key))
            theirs.remove(key);
    }
    // Inserting an undefined value takes the key out.
    for (const QString& key : ours.keys())
        theirs.insert(key, merged(base[key], ours[key], theirs.value(key)));
    return theirs;
}

/// What makes an item the same one in another version of its list: an object's name, or else its
/// place; any other item's value. Repeats are numbered. Objects past the base's end are each side's own.
QStringList identitiesOf(const QJsonArray& items, qsizetype baseSize)
{
    QStringList identities;
    QHash<QString, int> seen;
    for (const QJsonValue item : items) {
        QString name = (item.isObject() ? item[u"name"] : item).toVariant().toString();
        if (name.isEmpty() && item.isObject() && identities.size() >= baseSize)
            name = QString::fromUtf8(QJsonDocument(item.toObject()).toJson(QJsonDocument::Compact));
        identities << QString::number(seen[name]++) + u' ' + name;
    }
    return identities;
}

QJsonObject byIdentity(const QJsonArray& items, qsizetype baseSize)
{
    QJsonObject object;
    qsizetype index = 0;
    for (const QString& identity : identitiesOf(items, baseSize))
        object.insert(identity, items[index++]);
    return object;
}

/// In our order, with their new items last.
QJsonArray mergedArrays(const QJsonArray& base, const QJsonArray& ours, const QJsonArray& theirs)
{
    const qsizetype size = base.size();
    QJsonObject items = mergedObjects(byIdentity(base, size), byIdentity(ours, size), byIdentity(theirs, size));
    QJsonArray array;
    for (const QString& identity : identitiesOf(ours, size) + identitiesOf(theirs, size)) {
        if (items.contains(identity))
            array.append(items.take(identity));
    }
    return array;
}

} // namespace

QJsonValue merged(const QJsonValue& base, const QJsonValue& ours, const QJsonValue& theirs)
{
    if (ours == base)
        return theirs;
    if (ours.isObject() && theirs.isObject())
        return mergedObjects(base.toObject(), ours.toObject(), theirs.toObject());
    if (ours.isArray() && theirs.isArray() && theirs != base)
        return mergedArrays(base.toArray(), ours.toArray(), theirs.toArray());
    return ours;
}

} // namespace kiln::json
