#include "app/cli/sessions.h"

#include "app/cli/console.h"
#include "core/base/tr.h"
#include "core/secrets/keychain.h"

#include <QCommandLineParser>
#include <QEventLoop>
#include <QTimer>

namespace kiln::cli {
namespace {

/// An unlock prompt that nobody answers would hold the keychain for ever.
void waitForKeychain(QEventLoop& loop)
{
    QTimer::singleShot(std::chrono::seconds(60), &loop, &QEventLoop::quit);
    loop.exec();
}

} // namespace

Result<SessionFile> openSession(const Arguments& arguments)
{
    return loadSession(arguments.positionalArguments().first(), Catalog::builtIn());
}

Result<Evidence> resurvey(SessionFile& file)
{
    if (file.session.target.kind == TargetKind::Described)
        return Evidence();
    return survey(file, Catalog::builtIn()).map([&](const Survey& found) {
        found.applyTo(file.session, Catalog::builtIn());
        return found.evidence;
    });
}

Evidence resurveyIfPossible(SessionFile& file)
{
    const auto evidence = resurvey(file);
    if (!evidence)
        printError(Tr::tr("The machine is taken as it was saved. %1").arg(evidence.error().text()));
    return evidence.value_or(Evidence());
}

QString gitToken(const Recipe& recipe)
{
    QString token = qEnvironmentVariable("TORCHKILN_GIT_TOKEN");
    if (token.isEmpty()) {
        QEventLoop loop;
        Keychain keychain;
        keychain.read(tokenKey(recipe), [&](const QString& secret) {
            token = secret;
            loop.quit();
        });
        waitForKeychain(loop);
    }
    return token;
}

Result<> storeGitToken(const Recipe& recipe, const QString& token)
{
    Result<> result = failure("no-keychain", Tr::tr("The keychain did not answer."));
    QEventLoop loop;
    Keychain keychain;
    keychain.write(tokenKey(recipe), token, [&](const Result<>& written) {
        result = written;
        loop.quit();
    });
    waitForKeychain(loop);
    if (!result)
        result.error().nextStep = Tr::tr("Give the token in TORCHKILN_GIT_TOKEN instead.");
    return result;
}

} // namespace kiln::cli
