#pragma once

#include <git2.h>

#include <memory>

namespace kiln {

template <auto release>
struct Releaser {
    void operator()(auto* object) const { release(object); }
};

template <class T, auto release>
using Owned = std::unique_ptr<T, Releaser<release>>;

/// Calls a function that makes an object through its first argument. Null if that fails.
template <auto release, class T, class... Parameters, class... Arguments>
Owned<T, release> obtain(int (*make)(T**, Parameters...), Arguments... arguments)
{
    T* object = nullptr;
    return Owned<T, release>(make(&object, arguments...) == 0 ? object : nullptr);
}

/// Never shut down: a stalled listing may outlive everything else.
inline void startLibgit2()
{
    [[maybe_unused]] static const int started = git_libgit2_init();
}

} // namespace kiln
