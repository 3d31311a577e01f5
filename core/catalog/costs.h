#pragma once

#include <QString>

namespace kiln {

/// Files that cost alike. resources/catalog/costs.toml explains the members.
struct CostPart {
    QString title;
    QString pattern;
    int files = 0;
    double seconds = 0;
    double megabytes = 0;
    QString option;
    bool isCuda = false;
};

} // namespace kiln
