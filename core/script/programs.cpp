#include "core/script/programs.h"

#include "core/base/files.h"

#include <QDir>

namespace kiln {

static QString writingFunction(const QString& function, const QString& folder, const QStringList& patterns)
{
    QString text = u'\n' + function + "() {\n";
    for (const QString& name : QDir(":/torchkiln/" + folder).entryList(patterns))
        text += "  cat >" + name + " <<'END_OF_PROGRAM'\n" + resourceText(folder + u'/' + name) + "END_OF_PROGRAM\n";
    return text + "}\n";
}

QString verifierFunction()
{
    return writingFunction("write_verifier", "verify", {"kiln_*.py"});
}

QString governorFunction()
{
    return writingFunction("write_governor", "governor", {"*.py", "*.c"});
}

QString buildToolsFunction()
{
    return writingFunction("write_build_tools", "buildtools", {"*.py"});
}

} // namespace kiln
