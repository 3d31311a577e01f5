#include "core/machine/machine.h"

#include "core/base/text.h"

#include <algorithm>

namespace kiln {

QString Machine::text(const QString& id) const
{
    return isAbsent(id) ? QString() : facts.value(id).value;
}

std::optional<qint64> Machine::size(const QString& id) const
{
    return isAbsent(id) ? 0 : parseSize(text(id));
}

QList<Version> Machine::capabilities() const
{
    QList<Version> distinct;
    for (const Gpu& gpu : gpus) {
        if (gpu.capability && !distinct.contains(gpu.capability))
            distinct << gpu.capability;
    }
    std::ranges::sort(distinct);
    return distinct;
}

QString Machine::expandHome(const QString& path) const
{
    const bool inHome = path == u"~" || path.startsWith("~/");
    return inHome && !text("home").isEmpty() ? text("home") + path.mid(1) : path;
}

void Machine::keepKnownFacts(const Machine& earlier)
{
    const auto keepList = [&](const char* id, auto list) {
        if (!facts.contains(QLatin1StringView(id)) && (this->*list).isEmpty())
            this->*list = earlier.*list;
    };
    keepList("gcc", &Machine::compilers);
    keepList("python", &Machine::pythons);
    keepList("cuda", &Machine::toolkits);
    keepList("cudnn", &Machine::cudnns);
    keepList("nccl", &Machine::nccls);
    keepList("gpu", &Machine::gpus);
    QMap<QString, Fact> merged = earlier.facts;
    merged.insert(facts);
    facts = merged;
}

} // namespace kiln
