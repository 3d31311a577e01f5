#include "core/machine/readers.h"

#include "core/base/text.h"

namespace kiln {

Machine readMachine(const Records& records, const Catalog& catalog)
{
    Machine machine;
    readSystem(records, machine);
    readJetson(records, catalog, machine);
    readSoftware(records, machine);
    readGpus(records, catalog, machine);
    return machine;
}

void noteFact(Machine& machine, const QString& id, const QString& value, const QString& source)
{
    if (!value.isEmpty())
        machine.facts.insert(id, {value, source});
}

std::optional<qint64> freeBytes(const QString& blocksAndSize)
{
    if (!matchesWhole(R"(\d{1,15} [1-9]\d{0,8})", blocksAndSize))
        return std::nullopt;
    const qint64 size = blocksAndSize.section(u' ', 1).toLongLong();
    return std::min(blocksAndSize.section(u' ', 0, 0).toLongLong(), (1LL << 60) / size) * size;
}

} // namespace kiln
