#pragma once

#include "core/machine/machine.h"
#include "core/target/records.h"

namespace kiln {

struct Catalog;

/// Turns what the probes printed into facts. What makes no sense is left unknown.
Machine readMachine(const Records& records, const Catalog& catalog);

void readSystem(const Records& records, Machine& machine);
void readJetson(const Records& records, const Catalog& catalog, Machine& machine);
/// From the fact "l4t".
void deriveJetpack(const Catalog& catalog, Machine& machine);
void readSoftware(const Records& records, Machine& machine);
void readGpus(const Records& records, const Catalog& catalog, Machine& machine);

/// Stores the fact, unless the value is empty.
void noteFact(Machine& machine, const QString& id, const QString& value, const QString& source);

} // namespace kiln
