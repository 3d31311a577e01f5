#pragma once

#include <QCoreApplication>

namespace kiln {

/// The one translation context, so that free functions can translate too.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(TorchKiln)
};

} // namespace kiln
