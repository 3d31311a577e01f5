#include "core/base/version.h"

#include "core/base/tr.h"

namespace kiln {

Version Version::first(int parts) const
{
    Version shorter;
    shorter.m_number = QVersionNumber(m_number.segments().first(std::min(parts, length())));
    return shorter;
}

std::strong_ordering Version::operator<=>(const Version& other) const
{
    for (int index = 0; index < std::max(length(), other.length()); ++index) {
        if (part(index) != other.part(index))
            return part(index) <=> other.part(index);
    }
    return bool(*this) <=> bool(other);
}

VersionRange VersionRange::parse(const QString& text)
{
    return {Version(text.section("..", 0, 0)), Version(text.section("..", -1))};
}

bool VersionRange::isTooOld(const Version& version) const
{
    // "gcc 9" may be 9.4: a version that says less than the limit gets the benefit of the doubt.
    return version && oldest && version < oldest.first(version.length());
}

bool VersionRange::isTooNew(const Version& version) const
{
    return version && newest && version.first(newest.length()) > newest;
}

QString VersionRange::prettyText() const
{
    if (!newest)
        return Tr::tr("%1 or later").arg(oldest.text());
    if (!oldest)
        return Tr::tr("%1 or earlier").arg(newest.text());
    // "3.18 to 3" would read as an empty range.
    const QString last = newest.length() < oldest.length() ? newest.text() + ".x" : newest.text();
    return oldest == newest ? oldest.text() : Tr::tr("%1 to %2").arg(oldest.text(), last);
}

} // namespace kiln
