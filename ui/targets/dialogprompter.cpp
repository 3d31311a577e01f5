#include "ui/targets/dialogprompter.h"

#include "core/base/tr.h"
#include "core/target/prompter.h"
#include "ui/widgets/dialogs.h"

#include <QApplication>
#include <QDialog>
#include <QMessageBox>

#include <future>
#include <mutex>

namespace kiln {

/// Lives on the threads that log in, and hands their calls to the GUI thread.
class DialogPrompter::Relay : public Prompter {
public:
    explicit Relay(DialogPrompter* owner) : m_owner(owner) {}

    void abandon()
    {
        const std::lock_guard lock(m_mutex);
        m_owner = nullptr;
    }

    std::optional<Answer> ask(const Question& question, const std::stop_token& stop) override
    {
        const auto dialog = std::make_shared<QPointer<QDialog>>();
        const Reply reply = std::make_shared<std::promise<std::optional<Answer>>>();
        auto answered = reply->get_future();
        post([=](DialogPrompter& owner) { *dialog = open(question, owner, reply); });
        auto answer = await(answered, stop);
        post([dialog](DialogPrompter&) { delete dialog->data(); });
        return answer;
    }

    void tell(const QString& host, const QString& text) override
    {
        post([=](DialogPrompter& owner) { owner.showNotice(host, text); });
    }

    QString storedPassword(const QString& key, const std::stop_token& stop) override
    {
        // Asking for what is not there could make the keychain ask to be unlocked.
        if (!storedSecretKeys().contains(key))
            return {};
        const Reply reply = std::make_shared<std::promise<std::optional<Answer>>>();
        auto answered = reply->get_future();
        post([=](DialogPrompter& owner) {
            owner.m_keychain.read(key, [reply](const QString& secret) { reply->set_value(Answer{secret}); });
        });
        return await(answered, stop).value_or(Answer()).text;
    }

    void storePassword(const QString& key, const QString& password) override
    {
        post([=](DialogPrompter& owner) { owner.m_keychain.write(key, password, [](const Result<>&) {}); });
    }

private:
    using Reply = std::shared_ptr<std::promise<std::optional<Answer>>>;

    static QDialog* open(const Question& question, DialogPrompter& owner, const Reply& reply)
    {
        QWidget* parent = owner.window();
        const auto answer = std::make_shared<std::optional<Answer>>();
        QDialog* dialog = nullptr;
        if (question.kind == Question::Kind::Confirmation) {
            dialog = askConsent(parent,
                                Tr::tr("Before logging in to %1, compare this with what its administrator gave you.")
                                    .arg(question.host),
                                {question.text}, Tr::tr("Trust it and connect"), [answer] { *answer = Answer(); });
        } else {
            const QString heading =
                question.wasWrong ? Tr::tr("That was refused. Logging in to %1:") : Tr::tr("Logging in to %1:");
            dialog =
                askForText(parent, heading.arg(question.host) + u'\n' + question.text, true,
                           question.kind == Question::Kind::Password ? Tr::tr("Keep it in the keychain") : QString(),
                           [answer](const QString& text, bool keep) {
                               *answer = text.isEmpty() ? std::nullopt : std::optional(Answer{text, keep});
                           });
        }
        // However it goes: answered, closed, or with its window.
        connect(dialog, &QObject::destroyed, [answer, reply] { reply->set_value(*answer); });
        return dialog;
    }

    /// False once the owner has gone.
    bool post(const std::function<void(DialogPrompter&)>& work = {})
    {
        const std::lock_guard lock(m_mutex);
        if (m_owner && work)
            QMetaObject::invokeMethod(
                m_owner, [owner = m_owner, work] { work(*owner); }, Qt::QueuedConnection);
        return m_owner != nullptr;
    }

    std::optional<Answer> await(std::future<std::optional<Answer>>& answered, const std::stop_token& stop)
    {
        while (answered.wait_for(std::chrono::milliseconds(50)) != std::future_status::ready) {
            if (stop.stop_requested() || !post())
                return std::nullopt;
        }
        return answered.get();
    }

    std::mutex m_mutex;
    DialogPrompter* m_owner;
};

DialogPrompter::DialogPrompter(QWidget* parent) : QObject(parent), m_relay(std::make_shared<Relay>(this))
{
    Prompter::install(m_relay);
}

QWidget* DialogPrompter::window() const
{
    QWidget* active = QApplication::activeWindow();
    return active && active != m_notice ? active : qobject_cast<QWidget*>(parent());
}

void DialogPrompter::showNotice(const QString& host, const QString& text)
{
    if (text.isEmpty()) {
        delete m_notice;
        return;
    }
    if (!m_notice) {
        m_notice = new QMessageBox(QMessageBox::Information, {}, Tr::tr("Logging in to %1:").arg(host),
                                   QMessageBox::Close, window());
        m_notice->setObjectName("loginNotice");
        m_notice->setAttribute(Qt::WA_DeleteOnClose);
        m_notice->setTextFormat(Qt::PlainText);
        m_notice->setTextInteractionFlags(Qt::TextSelectableByMouse);
        m_notice->setModal(false);
    }
    m_notice->setText(m_notice->text() + u'\n' + text);
    m_notice->show();
}

DialogPrompter::~DialogPrompter()
{
    m_relay->abandon();
}

} // namespace kiln
