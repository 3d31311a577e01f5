#include "core/base/task.h"

namespace kiln {
namespace {

/// Never destroyed, since that would wait for a connection that cannot be cancelled.
QThreadPool* lastingPool(int threads)
{
    auto* pool = new QThreadPool;
    pool->setMaxThreadCount(threads);
    return pool;
}

} // namespace

QThreadPool& waitingPool()
{
    static QThreadPool* const pool = lastingPool(32);
    return *pool;
}

QThreadPool& diskPool()
{
    static QThreadPool* const pool = lastingPool(1);
    return *pool;
}

void Task::cancel()
{
    std::exchange(m_stop, {}).request_stop();
    delete std::exchange(m_watcher, nullptr);
}

} // namespace kiln
