#pragma once

#include "core/base/progress.h"

#include <cstddef>
#include <functional>

namespace lw {

/// A run of loop indices, and which of the progress handle's threads has it (to index scratch memory).
struct Chunk {
    std::size_t begin = 0;
    std::size_t end = 0;
    std::size_t worker = 0;
};

/// Calls the body for each run of `grain` indices below `count`, on the handle's threads, and advances the handle by
/// one step an index. The runs do not depend on the number of threads. If bodies throw, the exception of the earliest
/// run is rethrown, as a plain loop would.
void parallelFor(std::size_t count, std::size_t grain, const Progress& progress,
                 const std::function<void(const Chunk&)>& body);

} // namespace lw
