#include "core/store/edit.h"

namespace lw::store {

Edit inSequence(std::vector<Edit> edits) {
    return {[edits = std::move(edits)](Draft& draft) {
        std::vector<Edit> reversals;
        for (const Edit& edit : edits) {
            if (Edit reversal = edit.apply(draft); reversal.apply) {
                reversals.insert(reversals.begin(), std::move(reversal));
            }
        }
        return reversals.empty() ? Edit() : inSequence(std::move(reversals));
    }};
}

} // namespace lw::store
