#pragma once

#include "core/machine/machine.h"
#include "core/target/records.h"

namespace kiln {

struct Catalog;

/// Of each kind: compilers, Pythons, toolkits, libraries and GPUs. Planning tries them against each other.
constexpr qsizetype mostInstallations = 64;

/// Turns what the probes printed into facts. What makes no sense is left unknown.
Machine readMachine(const Records& records, const Catalog& catalog);

void readSystem(const Records& records, Machine& machine);
void readJetson(const Records& records, const Catalog& catalog, Machine& machine);
/// From the fact "l4t".
void deriveJetpack(const Catalog& catalog, Machine& machine);
void readSoftware(const Records& records, Machine& machine);
void readGpus(const Records& records, const Catalog& catalog, Machine& machine);

/// From `stat -f -c "%a %S"`: free blocks, and their size.
std::optional<qint64> freeBytes(const QString& blocksAndSize);

/// Stores the fact, unless the value is empty.
void noteFact(Machine& machine, const QString& id, const QString& value, const QString& source);

} // namespace kiln
