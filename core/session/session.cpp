#include "core/session/session.h"

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/base/tr.h"

#include <QJsonDocument>
#include <QRegularExpression>
#include <QUuid>

namespace kiln {

Session Session::create(const QString& name)
{
    // Parts of PyTorch's build do not survive odd characters in a path.
    static const QRegularExpression odd("[^A-Za-z0-9._-]+");
    Session session;
    session.id = QUuid::createUuid().toString(QUuid::Id128);
    const QString plain = QString(name).replace(odd, " ").simplified().replace(u' ', u'-').left(40);
    session.recipe.workFolder = "~/torchkiln/" + (plain.isEmpty() ? "build" : plain) + u'-' + session.id.left(6);
    return session;
}

Result<> Session::edit(const QList<Edit>& edits, const Catalog& catalog)
{
    return edited(recipe, edits, catalog).map([this](const Recipe& changed) { recipe = changed; });
}

Result<> Session::assume(const QString& fact, const QString& value, const Catalog& catalog)
{
    const bool takeBack = value.trimmed().isEmpty();
    return normaliseAssumption(fact, takeBack ? absent : value, catalog).map([&](const QString& stored) {
        if (takeBack)
            assumed.remove(fact);
        else
            assumed.insert(fact, stored);
    });
}

void Session::retarget(const TargetSpec& newTarget)
{
    if (std::exchange(target, newTarget) != newTarget)
        probed = {};
}

QByteArray serialise(const Session& session)
{
    return QJsonDocument(json::write(session).toObject()).toJson();
}

Result<Session> parseSession(const QByteArray& content, const QString& fileName, const Catalog& catalog)
{
    const auto damaged = [&](const QString& reason) {
        return failure("session-damaged", Tr::tr("%1 is damaged or is no session: %2").arg(fileName, reason),
                       Tr::tr("It is left as it is; restore a copy, or start a new session."));
    };
    QJsonParseError error{};
    const QJsonObject object = QJsonDocument::fromJson(content, &error).object();
    if (error.error != QJsonParseError::NoError) {
        const qsizetype line = content.left(error.offset).count('\n') + 1;
        return damaged(Tr::tr("%1 in line %2.").arg(error.errorString()).arg(line));
    }
    const int format = object["format"].toInt();
    if (format > sessionFormat) {
        return failure("session-too-new",
                       Tr::tr("%1 has format %2, from a newer TorchKiln.").arg(fileName, QString::number(format)),
                       Tr::tr("Update TorchKiln to open it."));
    }
    Session session;
    if (const auto wrong = json::read(object, session))
        return damaged(Tr::tr("\"%1\" has a value of the wrong kind.").arg(*wrong));
    if (format < 1 || !matchesWhole("[0-9a-f]{32}", session.id))
        return damaged(Tr::tr("it has no format number or no id."));
    if (const auto valid = validate(session.recipe, catalog); !valid)
        return damaged(valid.error().cause);
    for (const auto& [id, value] : session.assumed.asKeyValueRange()) {
        if (const auto valid = normaliseAssumption(id, value, catalog); !valid)
            return damaged(valid.error().cause);
    }
    return session;
}

} // namespace kiln
