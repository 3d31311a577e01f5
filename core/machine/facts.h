#pragma once

#include "core/base/result.h"
#include "core/machine/machine.h"

namespace kiln {

struct Catalog;

enum class FactType { Text, Version, Size, Count, Switch, Gpus };

struct FactSpec {
    QString id;
    QString label;
    FactType type;
    QString example;
};

/// Every fact, in the order in which it is shown.
QList<FactSpec> factSpecs();

/// The user's corrections, by fact id.
using Assumptions = QMap<QString, QString>;

/// The value in its stored form, or why it cannot be one of this fact.
Result<QString> normaliseAssumption(const QString& id, const QString& value, const Catalog& catalog);

/// A correction to something that there can be several of leaves only that one in its list.
Machine corrected(Machine machine, const Assumptions& assumptions, const Catalog& catalog);

/// False for a Jetson's facts on any other machine.
bool isOfInterest(const Machine& machine, const QString& id);
/// "unknown", "none", "yes" and so on, in the user's language.
QString prettyValue(const Machine& machine, const FactSpec& spec);
QString prettySource(const Machine& machine, const QString& id);
/// Each installation behind a fact, as a value and where it is.
QList<Fact> installationsOf(const Machine& machine, const QString& id);

} // namespace kiln
