#pragma once

#include <QStringList>

namespace kiln {

/// Names that are known to be private, besides those that a text gives away.
struct PrivateNames {
    QStringList users;
    QStringList hosts;
};

/// Takes out tokens, passwords, user and host names and addresses, by their form. The names of
/// public hosts and of accounts that everyone has stay, since they help whoever reads it.
QString redacted(QString text, PrivateNames known);

} // namespace kiln
