#pragma once

#include "core/base/version.h"

#include <QMap>
#include <QStringList>

// goals.toml, bad-pairs.toml, patches.toml and pitfalls.toml in resources/catalog explain the members.

namespace kiln {

struct GoalSetting {
    QString name;
    QString value;
    QString reason;
};

struct Goal {
    QString id;
    QString title;
    QString help;
    QList<GoalSetting> settings;
};

struct WayRound {
    QString id;
    QString title;
    QStringList edits;
    /// It costs nothing, so it is applied by default.
    bool isAutomatic = false;
};

/// A combination that is known to fail, though no tool refuses it at the start.
struct BadPair {
    QString id;
    QString message;
    VersionRange releases;
    QMap<QString, VersionRange> with;
    QString arch;
    QStringList on;
    QStringList off;
    QMap<QString, QString> unless;
    QList<WayRound> ways;
    /// False if it fails only sometimes.
    bool isCertain = true;
};

struct LineChange {
    QString file;
    QString line;
    QString to;
};

/// A change to a release's source that some machines need.
struct KnownPatch {
    QString id;
    QString title;
    VersionRange releases;
    QMap<QString, VersionRange> with;
    QString arch;
    QList<LineChange> changes;
};

/// Advice that tutorials give and that is wrong.
struct Pitfall {
    QString id;
    QString linePattern;
    QString recipePattern;
    QString advice;
};

} // namespace kiln
