#pragma once

#include <QFutureWatcher>
#include <QtConcurrentRun>

#include <memory>
#include <stop_token>

namespace kiln {

/// For work that mostly waits on a target, so it has far more threads than there are cores.
QThreadPool& waitingPool();
/// One thread, so that a session is loaded only after the saves before it.
QThreadPool& diskPool();

/// Background work for the thread that owns this object. Starting again, or destroying it, asks
/// the earlier work to stop and drops its result. The work must hold copies of all that it uses.
class Task {
public:
    Task() = default;
    Task(const Task&) = delete;
    Task& operator=(const Task&) = delete;
    ~Task() { cancel(); }

    /// `work` takes a stop token; `finished` gets its result on this thread.
    template <class Work, class Finished>
    void start(Work work, Finished finished, QThreadPool& pool = waitingPool())
    {
        cancel();
        auto* watcher = new QFutureWatcher<std::invoke_result_t<Work, std::stop_token>>;
        m_watcher = watcher;
        QObject::connect(watcher, &QFutureWatcherBase::finished, watcher, [this, watcher, finished] {
            m_watcher = nullptr;
            watcher->deleteLater();
            finished(watcher->result());
        });
        watcher->setFuture(QtConcurrent::run(&pool, [work, stop = m_stop.get_token()] { return work(stop); }));
    }

    void cancel();
    bool isRunning() const { return m_watcher != nullptr; }

private:
    QFutureWatcherBase* m_watcher = nullptr;
    std::stop_source m_stop;
};

} // namespace kiln
