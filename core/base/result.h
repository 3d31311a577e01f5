#pragma once

#include <QString>

#include <tl/expected.hpp>

#include <optional>

namespace kiln {

/// A failure as a value. The id is stable; the two sentences are for people.
struct Error {
    QString id;
    QString cause;
    QString nextStep;

    QString text() const { return nextStep.isEmpty() ? cause : cause + u' ' + nextStep; }
};

template <class T = void>
using Result = tl::expected<T, Error>;

inline tl::unexpected<Error> failure(const QString& id, const QString& cause, const QString& nextStep = {})
{
    return tl::unexpected(Error{id, cause, nextStep});
}

/// Hands on the error of a failed result of any type.
template <class T>
tl::unexpected<Error> failure(const Result<T>& failed)
{
    return tl::unexpected(failed.error());
}

template <class T>
std::optional<Error> errorOf(const Result<T>& result)
{
    return result ? std::nullopt : std::optional(result.error());
}

} // namespace kiln
