#pragma once

#include <QList>
#include <QString>

namespace kiln {

struct Plan;

/// Quotes text for a script that others will run. This user's folders and name become variables.
class PortableWords {
public:
    explicit PortableWords(const Plan& plan);

    /// A leading "~/" means the home folder.
    QString path(const QString& text) const;
    /// The same, but a tilde is just a tilde.
    QString value(const QString& text) const;
    /// As path(), with the release as a variable too.
    QString withRelease(const QString& text) const;
    /// As withRelease(), without any user name before the host of an http address.
    QString address(const QString& url) const;
    bool isPrivate(const QString& text) const { return path(text).contains(u'$'); }

private:
    struct Substitution {
        QString pattern;
        QString variable;
    };

    static QString quote(const QString& text, const QList<Substitution>& substitutions);

    QList<Substitution> m_places;
    QList<Substitution> m_users;
    Substitution m_tilde;
    Substitution m_release;
};

} // namespace kiln
