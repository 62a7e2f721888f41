#pragma once

#include <QThreadPool>

#include <memory>

namespace lw::views {

/// The same pointer, but letting go of its last copy costs nothing: the object is freed in the background. For results
/// of many small parts, which would stall the window's thread if it happened to hold them last.
template <typename Result>
std::shared_ptr<const Result> freedElsewhere(std::shared_ptr<const Result> result) {
    const Result* address = result.get();
    return {address, [owner = std::move(result)](const Result*) mutable {
                QThreadPool::globalInstance()->start([last = std::move(owner)]() mutable { last.reset(); });
            }};
}

} // namespace lw::views
