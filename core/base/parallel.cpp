#include "core/base/parallel.h"

#include <algorithm>
#include <atomic>
#include <exception>
#include <mutex>
#include <thread>
#include <vector>

namespace lw {

void parallelFor(std::size_t count, std::size_t grain, const Progress& progress,
                 const std::function<void(const Chunk&)>& body) {
    std::atomic<std::size_t> next = 0;
    std::mutex failureMutex;
    std::exception_ptr failure;
    std::size_t failedAt = count;

    const auto work = [&](std::size_t worker) {
        for (std::size_t begin = next.fetch_add(grain); begin < count; begin = next.fetch_add(grain)) {
            const Chunk chunk{.begin = begin, .end = std::min(count, begin + grain), .worker = worker};
            try {
                body(chunk);
                progress.advance(qint64(chunk.end - chunk.begin));
            } catch (...) {
                next = count;
                const std::scoped_lock lock(failureMutex);
                if (begin < failedAt) {
                    failedAt = begin;
                    failure = std::current_exception();
                }
            }
        }
    };

    const std::size_t workers = std::min<std::size_t>(progress.threads(), (count + grain - 1) / grain);
    std::vector<std::jthread> others;
    for (std::size_t worker = 1; worker < workers; ++worker) {
        others.emplace_back(work, worker);
    }
    work(0);
    others.clear();
    if (failure) {
        std::rethrow_exception(failure);
    }
}

} // namespace lw
