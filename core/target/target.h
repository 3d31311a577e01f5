#pragma once

#include "core/base/result.h"

#include <QStringList>

#include <chrono>
#include <memory>
#include <stop_token>

namespace kiln {

enum class TargetKind { Local, Prefix, Described, Ssh, Container };
inline QStringList namesOf(TargetKind)
{
    return {"local", "via", "described", "ssh", "container"};
}

enum class Engine { Docker, Podman };
inline QStringList namesOf(Engine)
{
    return {"docker", "podman"};
}

struct Container {
    Engine engine = Engine::Docker;
    QString name;
    /// Set for one that TorchKiln made, and may therefore start again.
    QString image;

    bool operator==(const Container&) const = default;
    static void fields(auto& self, auto&& field)
    {
        field("engine", self.engine);
        field("name", self.name);
        field("image", self.image);
    }
};

/// Where a build runs, as a session stores it.
struct TargetSpec {
    TargetKind kind = TargetKind::Local;
    QString prefix;
    /// A destination for ssh. A prefix or a container may be on such a host too.
    QString host;
    Container container;

    /// This machine, or with a host that one.
    static TargetSpec ofHost(const QString& host)
    {
        return {host.isEmpty() ? TargetKind::Local : TargetKind::Ssh, {}, host};
    }

    QString prettyName() const;
    /// Differs between targets that have different files.
    QString place() const;
    bool operator==(const TargetSpec&) const = default;

    static void fields(auto& self, auto&& field)
    {
        field("kind", self.kind);
        field("prefix", self.prefix);
        field("host", self.host);
        field("container", self.container);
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

/// Whether a login may put questions to the user.
enum class Asking { Allowed, Never };

/// Logs in where that is needed, and so may block. A target whose link was lost has to be opened again.
Result<TargetPtr> openTarget(const TargetSpec& spec, const std::stop_token& stop = {}, Asking asking = Asking::Allowed);

/// The same target, with this bash run before each command.
TargetPtr withPrelude(TargetPtr target, const QString& prelude);

/// The id of the errors that pass by themselves: the network or the host is down.
constexpr QLatin1StringView linkLost("link-lost");

} // namespace kiln
