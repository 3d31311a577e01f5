#pragma once

#include "core/base/result.h"

#include <QStringList>

#include <chrono>
#include <memory>
#include <stop_token>

namespace kiln {

enum class TargetKind { Local, Prefix, Described };
inline QStringList namesOf(TargetKind)
{
    return {"local", "via", "described"};
}

/// Where a build runs, as a session stores it.
struct TargetSpec {
    TargetKind kind = TargetKind::Local;
    QString prefix;

    QString prettyName() const;
    bool operator==(const TargetSpec&) const = default;

    static void fields(auto& self, auto&& field)
    {
        field("kind", self.kind);
        field("prefix", self.prefix);
    }
};

struct Command {
    /// bash, which sees the arguments as $1, $2... Neither appears in a process list.
    QString script;
    QStringList arguments;
    QByteArray input;
    std::chrono::milliseconds timeout = std::chrono::seconds(30);
};

struct Output {
    QByteArray out;
    QString errors;
    /// Negative when the command ran out of time. What it had printed by then is kept.
    int exitCode = 0;

    bool succeeded() const { return exitCode == 0; }
};

/// The one way to reach a machine. Files move through a command's input and output.
class Target {
public:
    virtual ~Target() = default;

    /// Blocks, and may be called from several threads at once. An error means that the machine
    /// was not reached; a command that ran and failed is an Output.
    virtual Result<Output> run(const Command& command, const std::stop_token& stop = {}) const = 0;
    /// Whether its paths are this program's own.
    virtual bool isThisMachine() const { return false; }
};

using TargetPtr = std::shared_ptr<const Target>;

Result<TargetPtr> openTarget(const TargetSpec& spec);

} // namespace kiln
