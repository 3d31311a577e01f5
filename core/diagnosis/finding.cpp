#include "core/diagnosis/finding.h"

#include "core/base/tr.h"

namespace kiln {

QString Finding::prettyTitle() const
{
    return count > 1 ? Tr::tr("%1 (%2 times)").arg(rule->title).arg(count) : rule->title;
}

} // namespace kiln
