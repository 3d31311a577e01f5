#pragma once

#include "core/base/task.h"
#include "core/building/survey.h"
#include "core/secrets/keychain.h"

#include <QTimer>

namespace kiln {

struct BuildReport;

/// An open session: all the state behind the wizard's pages. Every change is validated, planned,
/// checked and saved; whatever would block runs in the background.
class SessionController : public QObject {
    Q_OBJECT

public:
    explicit SessionController(SessionFile file, QObject* parent = nullptr);

    const SessionFile& file() const { return m_file; }
    const Session& session() const { return m_file.session; }
    const Plan& plan() const { return m_plan; }
    const QList<Check>& checks() const { return m_checks; }
    Keychain& keychain() { return m_keychain; }

    /// While this holds, the plan and the checks may still change.
    bool isSurveying() const { return m_survey.isRunning(); }
    bool isListingTags() const { return m_tagListing.isRunning(); }
    const std::optional<Error>& surveyError() const { return m_surveyError; }
    const std::optional<Error>& saveError() const { return m_saveError; }
    bool isBlocked() const { return !openBlockers(m_checks, session()).isEmpty(); }

    /// A password in an address goes to the keychain.
    [[nodiscard]] Result<> edit(QList<Edit> edits);
    /// The same for a control that cannot show an error itself.
    void request(const QList<Edit>& edits) { announce(edit(edits)); }
    /// Announces a failure through refused(), and has controls show the unchanged session. False for a failure.
    bool announce(const Result<>& outcome);
    /// The report is the build's latest.
    Result<> applyFix(const Fix& fix, const BuildReport& report);
    Result<> undoFix(const QString& id, const BuildReport& report);
    void setAutoFix(bool allowed);
    Result<> assume(const QString& fact, const QString& value);
    /// From now on, only the user changes the release.
    void keepRelease() { m_releaseIsOurs = false; }
    /// As a build starts.
    void keepToolchain();
    void retarget(const TargetSpec& target);
    void setDestination(const TargetSpec& target, const Assumptions& facts);
    void setOverridden(const QString& blocker, bool overridden);
    /// The user has seen what a stranger's session would run.
    void accept();
    void survey();
    void listTags();
    void cancelTagListing();
    void storeToken(const QString& token);
    void storeSecret(const QString& key, const QString& secret);
    /// Those that the recipe may use.
    void readSecrets(const std::function<void(const Secrets&)>& receive);

signals:
    void changed();
    void refused(const kiln::Error& error);
    void tagsListed(const std::optional<kiln::Error>& error);
    void tokenStored(const std::optional<kiln::Error>& error);

private:
    void adopt(const Session& changed);
    /// Takes what another program has saved, or else tries a failed save again.
    void reload();
    void takeOver(const SessionFile& saved);
    void surveyed(const Result<Survey>& found);
    void replan();
    void commit();
    void save();

    const Catalog& m_catalog = Catalog::current();
    SessionFile m_file;
    Plan m_plan;
    Evidence m_evidence;
    QList<Check> m_checks;
    /// Until the user picks a release, it follows the machine and the source.
    bool m_releaseIsOurs;
    std::optional<Error> m_surveyError;
    std::optional<Error> m_saveError;
    Keychain m_keychain;
    Task m_survey;
    Task m_tagListing;
    Task m_saving;
    Task m_reloading;
    QTimer m_reloadTimer;
};

} // namespace kiln
