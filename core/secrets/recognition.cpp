#include "core/secrets/recognition.h"

#include "core/base/text.h"

#include <QRegularExpression>
#include <QUuid>

namespace kiln {

/// Each pattern's groups are kept, and the rest of the match goes.
static QList<QRegularExpression> secretForms()
{
    // A switch is no secret, and neither is the path of a file that holds one.
    const QString assignment =
        R"(((?![_-](?:file|path|dir|sock)\b)(?:[_-]\w{1,30}|\d{1,3})?["']? ?[=:] ?)(?!(?:[01]|on|off|true|false)(?!\S)))";
    const QString value = R"re((?:"[^"\n]*"|'[^'\n]*'|[^\s"'][^\s&"']*))re";
    const QStringList patterns{
        R"(()-----BEGIN [A-Z ]*PRIVATE KEY-----[\s\S]*?(?:-----END [A-Z ]*PRIVATE KEY-----|(?=\n\x1f)|\z))",
        R"((://[^\s/:@]*:)[^\s/]+(?=@))",
        R"((?i)(\b(?:proxy-)?authorization["']?\s*[:=]\s*["']?(?:\w+ )?|\bbearer )[^\s"']+)",
        R"((?i)((?<!. )\btoken|(?<=[\w-])token|secrets?|passw(?:or)?d|passphrase|credentials?|(?:api|access|private|secret)[_-]?key|[_-](?:pass|pwd|pat|auth)|[?&]sig(?:nature)?))" +
            assignment + value,
        R"((?i)([_-]key))" + assignment + R"((?=\S{8}))" + value,
        R"((?i)(--(?:token|password|api-key|user) (?!-)|\bcurl .*-u |\blogin \S+ password |\b(?:wandb|hf auth|cli) login |\btoken ?= ?)\S+)",
        R"((?i)(_proxy=["']?(?:\w+://)?[^\s/:@]*:)[^\s/]+(?=@))",
        R"((/t/)[\w-]{20,})",
        R"(()\b(?:gh[pousr]_|github_pat_|glpat-|xox[a-z]-|AKIA|AIza|eyJ)[\w.-]{16,})",
        // Names of directories and hosts begin like these too.
        R"(()\b(?:hf_|sk-|pypi-)(?=[\w-]*[A-Za-z0-9]{16})[\w.-]+)",
    };
    QList<QRegularExpression> forms;
    for (const QString& pattern : patterns)
        forms << QRegularExpression(pattern);
    return forms;
}

QString withoutSecrets(QString text)
{
    static const QList<QRegularExpression> forms = secretForms();
    for (const QRegularExpression& form : forms)
        text.replace(form, form.captureCount() > 1 ? "\\1\\2SECRET" : QString("\\1SECRET"));
    return text;
}

bool holdsSecret(const QString& text)
{
    return withoutSecrets(text) != text;
}

bool holdsSecret(const QString& variable, const QString& value)
{
    return !isSecretReference(value) && holdsSecret(variable + u'=' + value.trimmed());
}

QString newSecretReference()
{
    return "keychain:" + QUuid::createUuid().toString(QUuid::Id128).left(8);
}

bool isSecretReference(const QString& value)
{
    return value.startsWith("keychain:") && matchesWhole("keychain:[0-9a-f]{8}", value);
}

} // namespace kiln
