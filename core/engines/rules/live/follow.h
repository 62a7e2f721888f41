#pragma once

#include "core/engines/rules/engine/check.h"
#include "core/engines/rules/live/feed.h"

namespace lw::rules {

/// Checks a feed until it ends or `stop` is cancelled, and then drains. `publish` is called after each wait for
/// records, with those that came, and once more after the drain.
void follow(Feed& feed, const Program& program, Check& check, const Progress& stop,
            const std::function<void(const Records&)>& publish);

} // namespace lw::rules
