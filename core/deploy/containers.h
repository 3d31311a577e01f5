#pragma once

#include "core/session/session.h"
#include "core/target/containers.h"

namespace kiln {

// Building in a container. All but dockerfileOf() block.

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

} // namespace kiln
