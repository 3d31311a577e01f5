#pragma once

#include <QVersionNumber>

#include <compare>

namespace kiln {

/// A dotted number. Trailing zeros do not count, so 12 equals 12.0. Null means unknown.
class Version {
public:
    Version() = default;
    /// Reads the leading number: "2.6.0+debian" gives 2.6.0, and text without one gives null.
    explicit Version(QStringView text) : m_number(QVersionNumber::fromString(text)) {}
    explicit Version(const QString& text) : Version(QStringView(text)) {}

    explicit operator bool() const { return !m_number.isNull(); }
    int part(int index) const { return m_number.segmentAt(index); }
    int length() const { return static_cast<int>(m_number.segmentCount()); }
    Version first(int parts) const;
    QString text() const { return m_number.toString(); }
    /// As PyTorch and its packages tag a release.
    QString tag() const { return u'v' + text(); }

    std::strong_ordering operator<=>(const Version& other) const;
    bool operator==(const Version& other) const { return std::is_eq(*this <=> other); }

private:
    QVersionNumber m_number;
};

/// Written "3.9..3.13", "11.0..", "..2.6" or "2.6". Each end takes in all that begins with it.
struct VersionRange {
    Version oldest;
    Version newest;

    static VersionRange parse(const QString& text);
    bool isTooOld(const Version& version) const;
    bool isTooNew(const Version& version) const;
    /// An unknown version is neither too old nor too new, and not contained either.
    bool contains(const Version& version) const { return version && !isTooOld(version) && !isTooNew(version); }
    QString prettyText() const;
};

} // namespace kiln
