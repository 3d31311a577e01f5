#include "core/plan/toolchain.h"

#include "core/catalog/releases.h"
#include "core/recipe/recipe.h"

#include <QDir>

#include <algorithm>

namespace kiln {
namespace {

QString firstOf(const Recipe& recipe, std::initializer_list<const char*> names)
{
    for (const char* name : names) {
        if (QString value = recipe.torch().variables.value(QLatin1StringView(name)); !value.isEmpty())
            return value;
    }
    return {};
}

/// A bare name stands for a program on the PATH.
bool isNamed(const QString& path, const QString& name)
{
    return path == name || (!name.contains(u'/') && path.endsWith(u'/' + name));
}

template <class T, class Suits>
Chosen<T> choose(const Machine& machine, const QString& fact, const QList<T>& found, const QString& named, Suits suits)
{
    if (named.isEmpty()) {
        if (found.isEmpty())
            return {T{}, machine.isAbsent(fact)};
        const auto suitable = std::ranges::find_if(found, suits);
        return {suitable == found.end() ? found.first() : *suitable};
    }
    const QString path = QDir::cleanPath(machine.expandHome(named));
    const auto match = std::ranges::find_if(found, [&](const T& item) { return isNamed(item.path, path); });
    T item = match != found.end() ? *match : machine.isAssumed(fact) ? found.value(0) : T{};
    item.path = path;
    return {item, false, true};
}

QString headerFolder(const Recipe& recipe, const char* includeVariable, const char* rootVariable)
{
    const QString include = firstOf(recipe, {includeVariable});
    const QString root = firstOf(recipe, {rootVariable});
    return include.isEmpty() && !root.isEmpty() ? root + "/include" : include;
}

} // namespace

Toolchain chooseToolchain(const Machine& machine, const Recipe& recipe, const ReleaseLine& line)
{
    const auto any = [](const auto&) { return true; };
    const auto isUsable = [](const Library& library) { return library.hasShared || library.hasStatic; };
    // Someone else's environment is never picked in place of the one that the user is in.
    const auto pythonSuits = [&](const Python& python) {
        return recipe.environment == EnvironmentKind::Existing ||
               (line.python.contains(python.version) && python.hasHeaders && python.canMakeVenv);
    };
    Toolchain chosen{
        choose(machine, "python", machine.pythons, recipe.python, pythonSuits),
        choose(machine, "gcc", machine.compilers, firstOf(recipe, {"CXX"}), any),
        choose(machine, "cuda", machine.toolkits, firstOf(recipe, {"CUDA_HOME"}), any),
        choose(machine, "cudnn", machine.cudnns, headerFolder(recipe, "CUDNN_INCLUDE_DIR", "CUDNN_ROOT"), isUsable),
        choose(machine, "nccl", machine.nccls, headerFolder(recipe, "NCCL_INCLUDE_DIR", "NCCL_ROOT"), isUsable),
    };
    return chosen;
}

} // namespace kiln
