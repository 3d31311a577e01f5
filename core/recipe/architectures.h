#pragma once

#include "core/base/result.h"
#include "core/base/version.h"

namespace kiln {

struct Catalog;

/// One entry of TORCH_CUDA_ARCH_LIST, such as "8.6", "9.0a" or "8.0+PTX".
struct Architecture {
    Version capability;
    /// "a", "f" or nothing.
    QString variant;
    bool withPtx = false;

    QString text() const { return capability.text() + variant + (withPtx ? QString("+PTX") : QString()); }
    bool operator==(const Architecture&) const = default;
};

/// Reads a list of numbers. Other entries are left out.
QList<Architecture> parseArchitectures(const QString& list);
QString architecturesText(const QList<Architecture>& architectures);

/// Rewrites what people type ("sm_86, RTX 4090", "Ampere") as the numbers that all of PyTorch's
/// parsers read alike. A list that is already in that form is kept to the letter.
Result<QString> normaliseArchitectures(const QString& typed, const Catalog& catalog);

/// The list with this capability added, or taken out if it is there.
QString toggled(const QString& list, const Version& capability);

} // namespace kiln
