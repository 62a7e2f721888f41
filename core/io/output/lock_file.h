#pragma once

#include <QLockFile>

namespace lw::io {

/// Takes the lock if no running program has it; error() says why not. A lock never grows stale with time, and one from
/// another computer is respected.
bool takeLock(QLockFile& lock);

/// The other computer on which the lock was taken; empty if it is this one.
QString foreignHolderOf(const QLockFile& lock);

} // namespace lw::io
