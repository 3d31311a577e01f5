#include "core/checks/topics.h"

#include <algorithm>

namespace kiln {
namespace {

/// The versions that a pair's `with` key stands for; none where the build does not use that part.
QList<Version> versionsOf(const QString& part, const Plan& plan)
{
    const Toolchain& chosen = plan.toolchain;
    QList<Version> versions;
    if (part == u"gcc" && chosen.compiler.family == u"gcc")
        versions << chosen.compiler.version;
    else if (part == u"glibc")
        versions << (chosen.compiler.provided ? Version() : plan.machine.version("glibc"));
    else if (part == u"cuda" && plan.usesCuda())
        versions << chosen.toolkit.version;
    else if (part == u"cudnn" && plan.usesCudnn())
        versions << chosen.cudnn.version;
    else if (part == u"nccl" && plan.usesSystemNccl())
        versions << chosen.nccl.version;
    for (const Architecture& entry : part == u"gpu" && plan.usesCuda() ? plan.architectures() : QList<Architecture>())
        versions << entry.capability;
    return versions;
}

/// What was found of each part, if the pair applies.
std::optional<QStringList> foundParts(const BadPair& pair, const Plan& plan)
{
    const QString arch = plan.mayBeX86() ? "x86_64" : plan.isJetson() ? "aarch64" : plan.machine.text("arch");
    const auto isOn = [&](const QString& name) { return plan.isOn(name); };
    if (!pair.releases.contains(plan.version) || (!pair.arch.isEmpty() && pair.arch != arch))
        return std::nullopt;
    QStringList found;
    for (const auto& [part, range] : pair.with.asKeyValueRange()) {
        const QList<Version> versions = versionsOf(part, plan);
        const auto version = std::ranges::find_if(versions, std::bind_front(&VersionRange::contains, range));
        if (version == versions.end())
            return std::nullopt;
        found << part + u' ' + version->text();
    }
    for (const auto& [name, text] : pair.unless.asKeyValueRange()) {
        if (plan.value(name).contains(text))
            return std::nullopt;
    }
    return std::ranges::all_of(pair.on, isOn) && std::ranges::none_of(pair.off, isOn) ? std::optional(found)
                                                                                      : std::nullopt;
}

} // namespace

void checkBadPairs(const Plan& plan, QList<Check>& checks)
{
    static const QMap<QString, Part> parts{
        {"gcc", Part::Compiler}, {"cuda", Part::Toolkit}, {"cudnn", Part::Cudnn}, {"nccl", Part::Nccl}};
    for (const BadPair& pair : plan.catalog->badPairs) {
        const auto found = foundParts(pair, plan);
        if (!found)
            continue;
        Check check = warning(pair.id, found->isEmpty() ? pair.message
                                                        : Tr::tr("%1 Found %2.").arg(pair.message, found->join(", ")));
        for (const QString& part : pair.with.keys()) {
            if (parts.contains(part))
                check.parts << parts[part];
        }
        for (const WayRound& way : pair.ways) {
            check.fixes << Fix{way.id, way.title};
            for (const QString& edit : way.edits)
                check.fixes.last().edits << Edit::parse(edit);
        }
        // Another cuDNN or NCCL is better than none.
        check.hasWayRound = !pair.ways.isEmpty() && !pair.with.contains("cudnn") && !pair.with.contains("nccl");
        checks << check;
    }
}

} // namespace kiln
