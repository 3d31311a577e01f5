#pragma once

#include <QList>
#include <QString>

namespace kiln::test {

/// Gives any bytes to one parser, and what comes of them to the code that would get it next.
struct Harness {
    /// Also its folder in tests/fuzz/seeds.
    QString name;
    /// False if the input was refused or held nothing. Throws std::logic_error where a promise is broken.
    bool (*run)(const QByteArray& input);
};

const QList<Harness>& harnesses();

} // namespace kiln::test
