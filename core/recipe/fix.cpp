#include "core/recipe/fix.h"

namespace kiln {

QString FixIds::idFor(const Fix& fix)
{
    QString id = fix.id;
    for (int number = 2; m_edits.value(id, fix.edits) != fix.edits; ++number)
        id = fix.id + u'-' + QString::number(number);
    m_edits.insert(id, fix.edits);
    return id;
}

} // namespace kiln
