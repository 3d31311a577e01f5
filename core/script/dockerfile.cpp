#include "core/script/dockerfile.h"

#include "core/plan/plan.h"
#include "core/script/script.h"
#include "core/target/containers.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace kiln {

/// In JSON form, with what a Dockerfile would expand escaped.
static QString copyOperands(const QString& from, const QString& to)
{
    QJsonArray paths;
    for (const QString& path : {from, to})
        paths << QString(path).replace(u'\\', "\\\\").replace(u'$', "\\$").replace(u'"', "\\\"").replace(u'\'', "\\'");
    return QString::fromUtf8(QJsonDocument(paths).toJson(QJsonDocument::Compact));
}

QString renderDockerfile(const Plan& plan, const QString& image)
{
    const QString script = renderScript(plan);
    QString end = "END_OF_SCRIPT";
    while (script.contains(end))
        end += u'_';
    const bool needsContext = plan.source().url.isEmpty();
    return "# Builds PyTorch " + plan.release().text() + ". Made by TorchKiln. It needs Docker 23 or Podman 4.8:\n" +
           "#   docker build --file Dockerfile --output wheels " +
           (needsContext ? QString("SOURCE_FOLDER\n") : QString(".\n")) + toolsDockerfile(image) +
           (needsContext ? "COPY " + copyOperands(".", plan.source().folder + u'/') + u'\n' : QString()) + "COPY <<'" +
           end + "' /build.sh\n" + script + end + "\nRUN bash /build.sh\n\nFROM scratch\nCOPY --from=build " +
           copyOperands(plan.recipe.workFolder + "/wheels/", "/") + u'\n';
}

} // namespace kiln
