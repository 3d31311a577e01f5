#include "core/plan/badpairs.h"
#include "core/base/lists.h"
#include "core/checks/topics.h"

namespace kiln {

void checkBadPairs(const Plan& plan, QList<Check>& checks)
{
    static const QMap<QString, Part> parts{{"gcc", Part::Compiler}, {"clang", Part::Compiler}, {"python", Part::Python},
                                           {"cuda", Part::Toolkit}, {"cudnn", Part::Cudnn},    {"nccl", Part::Nccl}};
    for (const BadPair& pair : plan.catalog->badPairs) {
        const auto found = foundParts(pair, plan);
        if (!found)
            continue;
        Check check = warning(pair.id, found->isEmpty() ? pair.message
                                                        : Tr::tr("%1 Found %2.").arg(pair.message, found->join(", ")));
        if (pair.isCertain)
            check.severity = Severity::Blocker;
        // conda-forge's gcc brings its own glibc headers.
        if (pair.with.contains("glibc") && !pair.with.contains("gcc"))
            check.parts << Part::Compiler;
        for (const QString& part : pair.with.keys()) {
            if (parts.contains(part))
                check.parts << parts[part];
        }
        for (const WayRound& way : pair.ways) {
            check.fixes << Fix{way.id, way.title};
            for (const QString& edit : way.edits)
                check.fixes.last().edits << Edit::parse(edit);
        }
        check.hasWayRound = !pair.ways.isEmpty() && (pair.ways.first().isAutomatic || check.parts.isEmpty());
        check.hasLastResort = !pair.ways.isEmpty() && !check.hasWayRound;
        checks << check;
    }
}

void excuseBasicDefaults(const Plan& plan, QList<Check>& checks)
{
    if (plan.hasCompleteDefaults())
        return;
    for (Check& check : checks) {
        const BadPair* pair = findBy(plan.catalog->badPairs, &BadPair::id, check.id);
        if (pair && check.severity == Severity::Blocker)
            check.severity = Severity::Warning;
    }
}

} // namespace kiln
