#include "core/script/verifier.h"

#include "core/base/files.h"

#include <QDir>

namespace kiln {

QString verifierFunction()
{
    QString text = "\nwrite_verifier() {\n";
    for (const QString& name : QDir(":/torchkiln/verify").entryList({"kiln_*.py"}))
        text += "  cat >" + name + " <<'END_OF_PROGRAM'\n" + resourceText("verify/" + name) + "END_OF_PROGRAM\n";
    return text + "}\n";
}

} // namespace kiln
