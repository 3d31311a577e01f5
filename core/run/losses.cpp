#include "core/run/losses.h"

#include "core/base/bundle.h"
#include "core/base/names.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/target/records.h"

namespace kiln {

QString Loss::prettyText() const
{
    const QMap<QString, QString> reasons{{"clean", Tr::tr("You asked for a clean build.")},
                                         {"source", Tr::tr("The source is fetched again.")},
                                         {"toolchain", Tr::tr("The release, compiler, toolkit or Python has changed.")},
                                         {"python", Tr::tr("The Python or the kind of environment has changed.")}};
    QStringList sentences{part == u"build"
                              ? Tr::tr("The compiled files in %1 will be removed.").arg(path)
                              : Tr::tr("The environment %1 will be removed, with all its packages.").arg(path)};
    if (seconds > 0)
        sentences << Tr::tr("Time spent: %1.").arg(durationText(seconds));
    sentences << reasons.value(reason);
    return sentences.join(u' ');
}

Result<QList<Loss>> lossesOfRun(const Target& target, const QString& script, RunMode mode)
{
    const Command command{
        bundle("run/start.sh"), {script, "--print-losses", "--" + nameOf(mode)}, {}, std::chrono::seconds(90)};
    return target.run(command).and_then([](const Output& output) -> Result<QList<Loss>> {
        if (!output.succeeded())
            return failure("build-refused",
                           output.errors.isEmpty() ? Tr::tr("The build script did not answer.") : output.errors);
        Records records;
        records.add(output.out);
        QList<Loss> losses;
        for (const QString& part : QStringList{"build", "environment"}) {
            for (const QStringList& fields : records.all(part))
                losses << Loss{part, fields.value(0).toLongLong(), fields.value(1), fields.value(2)};
        }
        return losses;
    });
}

} // namespace kiln
