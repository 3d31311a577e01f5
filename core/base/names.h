#pragma once

#include <QStringList>

#include <optional>

// An enum that is stored or typed has a function `QStringList namesOf(Enum)` beside it, which
// lists the public names in the order of the values.

namespace kiln {

template <class Enum>
QString nameOf(Enum value)
{
    return namesOf(value).at(static_cast<int>(value));
}

template <class Enum>
std::optional<Enum> fromName(const QString& name)
{
    const qsizetype index = namesOf(Enum{}).indexOf(name);
    return index < 0 ? std::nullopt : std::optional(static_cast<Enum>(index));
}

} // namespace kiln
