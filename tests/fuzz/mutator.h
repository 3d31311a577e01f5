#pragma once

#include <QByteArray>

class QRandomGenerator;

namespace kiln::test {

/// A few changes to the text's bytes, words and lines. Most leave its syntax whole, and so reach past a parser's first
/// check.
QByteArray mutated(QByteArray text, QRandomGenerator& random);

} // namespace kiln::test
