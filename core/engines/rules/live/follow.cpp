#include "core/engines/rules/live/follow.h"

namespace lw::rules {

void follow(Feed& feed, const Program& program, Check& check, const Progress& stop,
            const std::function<void(const Records&)>& publish) {
    while (const auto records = feed.next(program)) {
        check.feed(*records);
        publish(*records);
        if (stop.isCancelled()) {
            feed.close();
        }
    }
    check.finish();
    publish({});
}

} // namespace lw::rules
