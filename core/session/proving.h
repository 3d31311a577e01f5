#pragma once

#include "core/session/store.h"
#include "core/verify/examine.h"
#include "core/verify/peers.h"

// Trying a torch outside its build: any that is installed, in another environment, or on two
// machines. All of these block.

namespace kiln {

struct Examination {
    Verdicts verdicts;
    /// The recipe of a build that has what this torch lacks. Empty if it lacks nothing.
    QList<Edit> remedy;
    Machine machine;
};

Result<Examination> examineInstalled(const TargetSpec& target, const QString& python, const std::stop_token& stop = {});
/// Not saved yet.
Result<SessionFile> sessionFor(const Examination& examination, const TargetSpec& target, const QString& path);

struct Installation {
    TargetSpec target;
    QString python;
    /// Also has the environment's pip refuse another torch.
    bool pins = false;
};

/// What it would change, a line each. An error where the wheels cannot go there.
Result<QStringList> previewInstall(const SessionFile& file, const Installation& installation,
                                   const std::stop_token& stop = {});
/// Then verifies there.
Result<Verdicts> install(const SessionFile& file, const Installation& installation, const std::stop_token& stop = {});

struct SecondMachine {
    TargetSpec target;
    /// One that has torch. If empty, the session's wheels go into a new venv there.
    QString python;
    QString interface;
    /// The first machine's.
    QString ownInterface;
    PeerOptions options;
};

/// Where that venv would be.
QString peerFolder(const Session& session);
Result<Verdicts> tryOnTwo(const SessionFile& file, const SecondMachine& second, const std::stop_token& stop = {});
/// For a torch that belongs to no session.
Result<Verdicts> tryOnTwo(const TargetSpec& target, const QString& python, const SecondMachine& second,
                          const std::stop_token& stop = {});

} // namespace kiln
