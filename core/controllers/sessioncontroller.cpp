#include "core/controllers/sessioncontroller.h"

#include "core/base/lists.h"
#include "core/building/fixes.h"
#include "core/building/releases.h"
#include "core/recipe/placement.h"
#include "core/recipe/recipesecrets.h"
#include "core/session/access.h"
#include "core/target/login.h"

namespace kiln {

SessionController::SessionController(SessionFile file, QObject* parent)
    : QObject(parent), m_file(std::move(file)), m_releaseIsOurs(!session().recipe.torch().version)
{
    replan();
    survey();
    // A watcher would hear nothing of another machine's changes to a shared home folder.
    connect(&m_reloadTimer, &QTimer::timeout, this, &SessionController::reload);
    m_reloadTimer.start(std::chrono::seconds(1));
}

void SessionController::adopt(const Session& changed)
{
    const Session before = std::exchange(m_file.session, changed);
    if (session().recipe.torch().version != before.recipe.torch().version)
        m_releaseIsOurs = false;
    const QStringList question = evidenceQuestion(m_plan);
    commit();
    if (before.target != session().target || probeHints(before.recipe) != probeHints(session().recipe) ||
        question != evidenceQuestion(m_plan))
        survey();
}

Result<> SessionController::edit(QList<Edit> edits)
{
    const Secrets secrets = extractSecrets(edits);
    Session changed = session();
    return changed.edit(edits, m_catalog).map([&] {
        for (const auto& [key, secret] : secrets.asKeyValueRange())
            storeSecret(key, secret);
        if (findBy(edits, &Edit::option, u"torch"))
            m_releaseIsOurs = false;
        if (changed.recipe != session().recipe)
            adopt(changed);
    });
}

bool SessionController::announce(const Result<>& outcome)
{
    if (!outcome) {
        emit changed();
        emit refused(outcome.error());
    }
    return outcome.has_value();
}

Result<> SessionController::applyFix(const Fix& fix, const BuildReport& report)
{
    Session changed = session();
    return kiln::applyFix(changed, fix, report).map([&] {
        keepRelease();
        adopt(changed);
    });
}

Result<> SessionController::undoFix(const QString& id, const BuildReport& report)
{
    Session changed = session();
    return kiln::undoFix(changed, id, report).map([&](const AppliedFix&) { adopt(changed); });
}

void SessionController::keepToolchain()
{
    m_file.session.keepToolchain(m_catalog);
    commit();
}

void SessionController::setAutoFix(bool allowed)
{
    m_file.session.autoFix = allowed;
    commit();
}

void SessionController::reload()
{
    if (m_saving.isRunning() || m_reloading.isRunning())
        return;
    if (m_saveError)
        return save();
    m_reloading.start([file = m_file](const std::stop_token&) { return reloadSession(file); },
                      [this](const Result<SessionFile>& saved) {
                          // What nobody has accepted must not get into a session that may run.
                          if (saved && saved->accepted)
                              takeOver(*saved);
                      },
                      diskPool());
}

void SessionController::takeOver(const SessionFile& saved)
{
    const bool wasAccepted = m_file.accepted;
    const bool isSame = saved.path == m_file.path && serialise(saved.session) == serialise(session());
    if (isSame && wasAccepted)
        return;
    const Session before = std::exchange(m_file, saved).session;
    m_file.session = before;
    adopt(saved.session);
    if (!wasAccepted)
        survey();
}

Result<> SessionController::assume(const QString& fact, const QString& value)
{
    return m_file.session.assume(fact, value, m_catalog).map([this] {
        const QStringList question = evidenceQuestion(m_plan);
        commit();
        if (question != evidenceQuestion(m_plan))
            survey();
    });
}

void SessionController::retarget(const TargetSpec& target)
{
    allowLogins();
    m_file.session.retarget(target);
    m_evidence = {};
    commit();
    survey();
}

void SessionController::setDestination(const TargetSpec& target, const Assumptions& facts)
{
    Session changed = session();
    changed.destination = target;
    if (announce(changed.edit(destinationEdits(facts), m_catalog)))
        adopt(changed);
}

void SessionController::setOverridden(const QString& blocker, bool overridden)
{
    m_file.session.despite.removeAll(blocker);
    if (overridden)
        m_file.session.despite << blocker;
    commit();
}

void SessionController::accept()
{
    m_file.accepted = true;
    commit();
    survey();
}

void SessionController::survey()
{
    m_surveyError.reset();
    m_survey.cancel();
    // What was tried was tried for another plan. The source's own version is kept, so that the release does not
    // flicker.
    m_evidence = Evidence{.tree = m_evidence.tree};
    m_checks = checksOf(session(), m_plan, m_evidence);
    if (m_file.accepted && session().target.kind != TargetKind::Described) {
        m_survey.start(
            [file = m_file](const std::stop_token& stop) { return kiln::survey(file, Catalog::current(), stop); },
            std::bind_front(&SessionController::surveyed, this));
    }
    emit changed();
}

void SessionController::surveyed(const Result<Survey>& found)
{
    if (!found) {
        m_surveyError = found.error();
        m_evidence = {};
        replan();
        emit changed();
        return;
    }
    found->applyTo(m_file.session, m_catalog);
    m_evidence = found->evidence;
    const QStringList answered = evidenceQuestion(session().plan(m_catalog));
    commit();
    // The machine may have led to another release, and so to another Python or toolkit.
    if (answered != evidenceQuestion(m_plan))
        survey();
}

void SessionController::listTags()
{
    if (const auto accepted = requireAccepted(m_file); !accepted) {
        emit tagsListed(accepted.error());
        return;
    }
    const auto finished = [this](const Result<QStringList>& tags) {
        m_file.session.tags = tags.value_or(session().tags);
        commit();
        if (m_plan.needsTree())
            survey();
        emit tagsListed(errorOf(tags));
    };
    readSecrets([=, this](const Secrets& secrets) {
        m_tagListing.start(
            [session = session(), secrets](const std::stop_token& stop) { return listTagsOf(session, secrets, stop); },
            finished);
        emit changed();
    });
}

void SessionController::cancelTagListing()
{
    m_tagListing.cancel();
    emit changed();
}

void SessionController::storeToken(const QString& token)
{
    storeSecret(tokenKey(session().recipe), token);
}

void SessionController::storeSecret(const QString& key, const QString& secret)
{
    m_keychain.write(key, secret, [this](const Result<>& result) { emit tokenStored(errorOf(result)); });
}

void SessionController::readSecrets(const std::function<void(const Secrets&)>& receive)
{
    m_keychain.readAll(secretKeysOf(session().recipe), receive);
}

void SessionController::replan()
{
    if (m_releaseIsOurs)
        m_file.session.recipe.torch().version = defaultRelease(session(), m_evidence, m_catalog);
    m_plan = session().plan(m_catalog);
    m_checks = checksOf(session(), m_plan, m_evidence);
}

void SessionController::commit()
{
    replan();
    save();
    emit changed();
}

void SessionController::save()
{
    m_reloading.cancel();
    // A save is never abandoned: only its result is dropped when a later one starts.
    m_saving.start([file = m_file](const std::stop_token&) { return saveSession(file); },
                   [this](const Result<>& saved) {
                       const auto before = std::exchange(m_saveError, errorOf(saved));
                       if (before.value_or(Error()).cause != m_saveError.value_or(Error()).cause)
                           emit changed();
                   },
                   diskPool());
}

} // namespace kiln
