#include "core/catalog/flags.h"

namespace kiln {

std::optional<bool> parseSwitch(const QString& text)
{
    static const QStringList on{"1", "ON", "YES", "TRUE", "Y"};
    static const QStringList off{"0", "OFF", "NO", "FALSE", "N"};
    if (on.contains(text, Qt::CaseInsensitive))
        return true;
    return off.contains(text, Qt::CaseInsensitive) ? std::optional(false) : std::nullopt;
}

} // namespace kiln
