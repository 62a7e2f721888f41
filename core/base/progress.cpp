#include "core/base/progress.h"

#include "core/base/error.h"

#include <QThreadPool>

#include <algorithm>
#include <atomic>
#include <mutex>

namespace lw {

struct Progress::State {
    int threads = 1;
    std::shared_ptr<std::atomic<bool>> cancelled = std::make_shared<std::atomic<bool>>(false);
    std::atomic<qint64> done = 0;
    std::mutex mutex;
    QString stage;
    qint64 steps = 0;
};

Progress::Progress(int threads) : m_state(std::make_shared<State>()) {
    m_state->threads = threads > 0 ? threads : QThreadPool::globalInstance()->maxThreadCount();
}

void Progress::begin(const QString& stage, qint64 steps) const {
    checkpoint();
    const std::scoped_lock lock(m_state->mutex);
    m_state->stage = stage;
    m_state->steps = steps;
    m_state->done = 0;
}

void Progress::advance(qint64 steps) const {
    m_state->done.fetch_add(steps, std::memory_order_relaxed);
    checkpoint();
}

void Progress::checkpoint() const {
    if (isCancelled()) {
        throw Cancelled();
    }
}

int Progress::threads() const {
    return m_state->threads;
}

Progress Progress::quiet() const {
    Progress part(m_state->threads);
    part.m_state->cancelled = m_state->cancelled;
    return part;
}

void Progress::cancel() const {
    *m_state->cancelled = true;
}

bool Progress::isCancelled() const {
    return m_state->cancelled->load(std::memory_order_relaxed);
}

Progress::Reading Progress::reading() const {
    const std::scoped_lock lock(m_state->mutex);
    const double fraction = double(m_state->done) / double(std::max<qint64>(m_state->steps, 1));
    return {.stage = m_state->stage, .fraction = std::min(fraction, 1.0)};
}

} // namespace lw
