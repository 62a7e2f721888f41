#pragma once

#include <QtGlobal>

namespace lw {

/// What the analyst made of something that an engine proposed.
enum class Verdict : quint8 { Undecided, Accepted, Rejected };

} // namespace lw
