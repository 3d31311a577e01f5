#pragma once

#include <QList>

namespace kiln {

/// The first item whose member has this value, or null. It points into the list.
template <class T, class Member, class Value>
const T* findBy(const QList<T>& items, Member member, const Value& value)
{
    for (const T& item : items) {
        if (item.*member == value)
            return &item;
    }
    return nullptr;
}

/// That member of each item.
template <class T, class Member>
QList<Member> membersOf(const QList<T>& items, Member T::*member)
{
    QList<Member> members;
    for (const T& item : items)
        members << item.*member;
    return members;
}

} // namespace kiln
