#pragma once

#include <QString>

namespace kiln {

/// A bash function, write_verifier, that puts kiln_verify.py and its modules in the present folder.
QString verifierFunction();

} // namespace kiln
