#pragma once

#include "core/run/status.h"
#include "core/target/target.h"

namespace kiln {

/// Keeps a copy here of the latest attempt's status and log, so that both can be read without the
/// target. Several followers may share a copy: each writes the same bytes at the same places.
class RunFollower {
public:
    RunFollower(QString workFolder, QString copyFolder);

    /// Fetches the status and the next piece of the log. Blocks.
    Result<> update(const Target& target, const std::stop_token& stop = {});

    /// As last fetched, by this follower or an earlier one.
    const RunStatus& status() const { return m_status; }
    QString logPath() const;
    bool hasWholeLog() const { return m_copied >= m_status.logSize; }

private:
    Result<> store(const QByteArray& text, const QByteArray& logPiece, bool isSameAttempt);
    Result<> append(const QByteArray& piece);
    void removeOtherLogs() const;

    QString m_workFolder;
    QString m_copyFolder;
    QByteArray m_statusText;
    RunStatus m_status;
    qint64 m_copied = 0;
    bool m_isTemporary = false;
};

} // namespace kiln
