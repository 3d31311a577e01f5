#pragma once

#include "core/session/store.h"
#include "core/target/transfer.h"

// What a session does on machines other than its target. All but dockerfileOf() block.

namespace kiln {

/// The facts of a machine that a wheel is to be for.
Result<Assumptions> probeDestination(const TargetSpec& destination, const std::stop_token& stop = {});

/// A container that is yet to be made, once the user has seen its commands.
struct NewContainer {
    TargetSpec target;
    QStringList commands;
    /// The recipe's folders become full paths, since the container has another home.
    QList<Edit> edits;
};

/// On this machine for an empty host, and with whichever engine answers unless one is named.
Result<NewContainer> proposeContainer(const Session& session, const QString& host, const QString& image,
                                      std::optional<Engine> engine = {}, const std::stop_token& stop = {});
Result<> makeContainer(const NewContainer& container, const std::stop_token& stop = {});

/// For a container that TorchKiln made, with its image and the very script. Else with the best
/// image, unless one is named, and the script for that.
Result<QString> dockerfileOf(const Session& session, const QString& image = {});

/// Those of the latest attempt, or those that an earlier one verified, on the target. An error if there is none.
Result<QStringList> builtWheels(const SessionFile& file, const std::stop_token& stop = {}, int attempt = 0);
/// Copies them, with their records, into a folder of another machine.
Result<QList<Copied>> copyWheels(const SessionFile& file, const Target& to, const QString& folder,
                                 const TransferProgress& progress, const std::stop_token& stop = {}, int attempt = 0);
/// The same for this machine.
Result<QList<Copied>> fetchWheels(const SessionFile& file, const QString& folder, const TransferProgress& progress,
                                  const std::stop_token& stop = {}, int attempt = 0);

} // namespace kiln
