#pragma once

#include "core/base/names.h"
#include "core/base/version.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QMap>

// A stored struct lists its members once, for writing and reading alike:
//
//     static void fields(auto& self, auto&& field) { field("name", self.name); }

namespace kiln::json {

template <class T>
QJsonValue write(const T& value)
{
    if constexpr (std::is_enum_v<T>) {
        return nameOf(value);
    } else if constexpr (std::is_same_v<T, Version>) {
        return value.text();
    } else if constexpr (std::is_same_v<T, QString> || std::is_arithmetic_v<T>) {
        return value;
    } else if constexpr (requires { typename T::mapped_type; }) {
        QJsonObject object;
        for (const auto& [key, item] : value.asKeyValueRange())
            object.insert(key, write(item));
        return object;
    } else if constexpr (requires { typename T::value_type; }) {
        QJsonArray array;
        for (const auto& item : value)
            array.append(write(item));
        return array;
    } else {
        QJsonObject object;
        T::fields(value,
                  [&](const char* key, const auto& member) { object.insert(QLatin1StringView(key), write(member)); });
        return object;
    }
}

/// A missing member keeps its default. Returns the path of the first value of a wrong type, if any.
template <class T>
std::optional<QString> read(const QJsonValue& json, T& value, const QString& path = {})
{
    std::optional<QString> wrong;
    const auto require = [&](bool holds) { wrong = holds ? wrong : path; };
    const auto readInside = [&](const QJsonValue& inner, auto& member, const QString& key) {
        if (!wrong)
            wrong = read(inner, member, path.isEmpty() ? key : path + u'.' + key);
    };
    if (json.isUndefined())
        return wrong;
    if constexpr (std::is_enum_v<T>) {
        const auto named = fromName<T>(json.toString());
        require(named.has_value());
        value = named.value_or(value);
    } else if constexpr (std::is_same_v<T, Version> || std::is_same_v<T, QString>) {
        require(json.isString());
        value = T(json.toString());
    } else if constexpr (std::is_same_v<T, bool>) {
        require(json.isBool());
        value = json.toBool();
    } else if constexpr (std::is_integral_v<T>) {
        require(json.isDouble());
        value = static_cast<T>(json.toInteger());
    } else if constexpr (requires { typename T::mapped_type; }) {
        require(json.isObject());
        value.clear();
        const QJsonObject object = json.toObject();
        for (auto entry = object.begin(); entry != object.end(); ++entry)
            readInside(entry.value(), value[entry.key()], entry.key());
    } else if constexpr (requires { typename T::value_type; }) {
        require(json.isArray());
        const QJsonArray array = json.toArray();
        value = T(array.size());
        for (qsizetype index = 0; index < array.size(); ++index)
            readInside(array[index], value[index], QString::number(index));
    } else {
        require(json.isObject());
        T::fields(value, [&](const char* key, auto& member) {
            readInside(json[QLatin1StringView(key)], member, QLatin1StringView(key));
        });
    }
    return wrong;
}

} // namespace kiln::json
