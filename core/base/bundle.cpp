#include "core/base/bundle.h"

#include "core/base/files.h"
#include "core/base/text.h"

#include <QRegularExpression>

namespace kiln {
namespace {

constexpr QLatin1StringView bundleMark("# End of resources/");

void addScript(const QString& name, QStringList& added, QString& script)
{
    static const QRegularExpression directives(R"(\A(# (shellcheck|needs:) .*\n)+)");
    if (added.contains(name))
        return;
    added << name;
    QString text = resourceText(name);
    for (const QString& needed : captured("(?m)^# needs: (.*)", text).split(u' ', Qt::SkipEmptyParts))
        addScript(needed, added, script);
    script += text.remove(directives);
}

} // namespace

QString joinScripts(const QStringList& names)
{
    QStringList added;
    QString script;
    for (const QString& name : names)
        addScript(name, added, script);
    return script;
}

QString bundle(const QString& name)
{
    return joinScripts({name}) + bundleMark + name + u'\n';
}

QString bundleName(const QString& script)
{
    const qsizetype start = script.lastIndexOf(bundleMark);
    return start < 0 ? QString() : script.mid(start + bundleMark.size()).section(u'\n', 0, 0);
}

} // namespace kiln
