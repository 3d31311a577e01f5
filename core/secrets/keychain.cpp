#include "core/secrets/keychain.h"

#include "core/base/task.h"
#include "core/base/tr.h"

#include <qt6keychain/keychain.h>

namespace kiln {
namespace {

constexpr QLatin1StringView service("TorchKiln");

} // namespace

void Keychain::read(const QString& key, const std::function<void(const QString&)>& receive)
{
    if (key.isEmpty() || m_remembered.contains(key)) {
        QMetaObject::invokeMethod(this, std::bind_front(receive, m_remembered.value(key)), Qt::QueuedConnection);
        return;
    }
    // Jobs delete themselves, and have no parent: the library's queue may still hold one.
    auto* job = new QKeychain::ReadPasswordJob(service);
    job->setKey(key);
    connect(job, &QKeychain::Job::finished, this, [job, key, receive] {
        // A key that has no note gets one when it is first used.
        if (job->error() == QKeychain::NoError)
            diskPool().start([key] { noteSecretKey(key, true); });
        receive(job->error() == QKeychain::NoError ? job->textData() : QString());
    });
    job->start();
}

void Keychain::readAll(QStringList keys, const std::function<void(const Secrets&)>& receive, const Secrets& found)
{
    const QString key = keys.isEmpty() ? QString() : keys.takeFirst();
    read(key, [=, this](const QString& secret) {
        Secrets more = found;
        if (!secret.isEmpty())
            more.insert(key, secret);
        keys.isEmpty() ? receive(more) : readAll(keys, receive, more);
    });
}

void Keychain::write(const QString& key, const QString& secret, const std::function<void(const Result<>&)>& finished)
{
    m_remembered.insert(key, secret);
    QKeychain::Job* job = nullptr;
    if (secret.isEmpty()) {
        job = new QKeychain::DeletePasswordJob(service);
    } else {
        auto* writeJob = new QKeychain::WritePasswordJob(service);
        writeJob->setTextData(secret);
        job = writeJob;
    }
    job->setKey(key);
    connect(job, &QKeychain::Job::finished, this, [job, key, isStored = !secret.isEmpty(), finished] {
        if (job->error() == QKeychain::NoError || job->error() == QKeychain::EntryNotFound) {
            diskPool().start([key, isStored] { noteSecretKey(key, isStored); });
            return finished({});
        }
        finished(failure("no-keychain", Tr::tr("The keychain cannot be used: %1.").arg(job->errorString())));
    });
    job->start();
}

} // namespace kiln
