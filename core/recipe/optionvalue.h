#pragma once

#include "core/base/names.h"
#include "core/recipe/badvalue.h"
#include "core/recipe/recipe.h"

#include <functional>

namespace kiln {

/// How an option reads and changes a recipe.
struct OptionValue {
    /// For --help: "1|0", "NUMBER".
    QString syntax;
    std::function<Result<>(Recipe&, const Edit&, const Catalog&)> set;
    /// What the recipe has, spelt as `set` takes it. Unset for an option that only acts on another's values.
    std::function<QStringList(const Recipe&)> get;
    /// The edits that bring the first recipe closer to the second. If unset, one edit with all of `get`'s values.
    std::function<QList<Edit>(const Recipe&, const Recipe&)> edits;
    /// It holds several values.
    bool isList = false;
    /// Its values, if they can be listed.
    QStringList choices;
};

Result<> assign(bool& member, const Edit& edit);
Result<> assign(int& member, const Edit& edit);
Result<> assign(QString& member, const Edit& edit);
/// Words with spaces between them.
Result<> assign(QStringList& member, const Edit& edit);

template <class Enum>
Result<> assign(Enum& member, const Edit& edit)
{
    const auto value = fromName<Enum>(edit.value);
    if (!value)
        return badChoice(edit, namesOf(member));
    member = *value;
    return {};
}

template <class T>
QStringList textsOf(const T& member)
{
    if constexpr (std::is_enum_v<T>)
        return {nameOf(member)};
    else if constexpr (std::is_arithmetic_v<T>)
        return {QString::number(member)};
    else
        return QStringList{member};
}

/// For an option that is just one member. `reach` takes a recipe, const or not, and returns a reference to it.
template <class Reach>
OptionValue reachedValue(Reach reach, const QString& syntax = {})
{
    using T = std::remove_cvref_t<std::invoke_result_t<Reach, Recipe&>>;
    OptionValue value{syntax,
                      [reach](Recipe& recipe, const Edit& edit, const Catalog&) { return assign(reach(recipe), edit); },
                      [reach](const Recipe& recipe) { return textsOf(reach(recipe)); }};
    value.isList = std::is_same_v<T, QStringList>;
    if constexpr (std::is_enum_v<T>)
        value.choices = namesOf(T());
    else if constexpr (std::is_same_v<T, bool>)
        value.choices = QStringList{"1", "0"};
    else if constexpr (std::is_same_v<T, int>)
        value.syntax = "NUMBER";
    if (value.syntax.isEmpty())
        value.syntax = value.choices.join(u'|');
    return value;
}

/// The member's type decides how its value is parsed: a switch, a number, a choice, text or words.
template <class T>
OptionValue memberValue(T Recipe::*member, const QString& syntax = {})
{
    return reachedValue(
        [member](auto& recipe) -> auto& { return recipe.*member; }, syntax);
}

template <class Group, class T>
OptionValue memberValue(Group Recipe::*group, T Group::*member, const QString& syntax = {})
{
    return reachedValue(
        [ group, member ](auto& recipe) -> auto& { return recipe.*group.*member; }, syntax);
}

template <class T>
OptionValue memberValue(T Source::*member)
{
    return reachedValue([member](auto& recipe) -> auto& { return recipe.torch().source.*member; });
}

template <class Map>
QStringList differingKeys(const Map& one, const Map& other)
{
    QStringList keys = one.keys() + other.keys();
    keys.removeDuplicates();
    keys.removeIf(
        [&](const QString& key) { return one.contains(key) == other.contains(key) && one[key] == other[key]; });
    return keys;
}

/// "KEY=VALUE" for each entry.
QStringList assignmentsOf(const QMap<QString, QString>& entries);
/// One edit "KEY=VALUE" for each entry that differs, and "KEY=" for each that is to go.
QList<Edit> entryEdits(const QString& option, const QMap<QString, QString>& from, const QMap<QString, QString>& to);

/// For a list that edits can only append to: the start of `to` that `from` already has in that order.
QStringList keptItems(const QStringList& from, const QStringList& to);
/// The edits that append the rest of `to`.
QList<Edit> appendingEdits(const QString& option, const QStringList& from, const QStringList& to);

} // namespace kiln
