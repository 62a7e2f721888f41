#include "app/service/threads.h"

#include <sys/resource.h>
#include <unistd.h>

#include <future>

namespace lw::service {

Threads::Threads(int count, Priority priority) : m_priority(priority) {
    m_pool.setMaxThreadCount(count);
    m_pool.setExpiryTimeout(-1);
}

void Threads::post(std::function<void()> task) {
    m_pool.start([priority = m_priority, task = std::move(task)] {
        if (priority == Priority::Low) {
            // On Linux each thread has its own niceness, which Qt's priorities do not set.
            constexpr int lower = 10;
            setpriority(PRIO_PROCESS, id_t(gettid()), getpriority(PRIO_PROCESS, id_t(getpid())) + lower);
        }
        task();
    });
}

void Threads::call(const std::function<void()>& task) {
    const auto packaged = std::make_shared<std::packaged_task<void()>>(task);
    std::future<void> done = packaged->get_future();
    post([packaged] { (*packaged)(); });
    done.get();
}

} // namespace lw::service
