#include "core/analyses/requirements/coverage/coverage.h"
#include "core/analyses/requirements/pair_queue.h"
#include "core/analyses/requirements/search/link_choice.h"

namespace lw::analyses {

bool PairQueue::isTracing() const {
    return sets && !soughtType(sets->settings()).mergesClusters();
}

/// While two sets are traced, coverage is the answer, and what the queue holds comes after it.
Answer PairQueue::answer() const {
    Answer ofQueue = answerOfQueue();
    if (!isTracing()) {
        return ofQueue;
    }
    Answer whole = Coverage(sets, review).answer();
    if (!ofQueue.headline.isEmpty()) {
        whole.limits << Tr::tr("Queue: %1").arg(ofQueue.headline);
    }
    whole.warnings << ofQueue.warnings;
    whole.warnings.removeDuplicates();
    whole.limits << ofQueue.limits;
    return whole;
}

} // namespace lw::analyses
