#pragma once

#include "core/engines/graphs/align/link_model.h"

namespace lw::graphs {

/// Finds the few perturbed nodes worth scoring for an original node: the neighbours of its neighbours' counterparts,
/// those that share a rare value, part of a name or edge with it, its namesake, and what was suggested for it.
class CandidateIndex {
public:
    enum class Among : quint8 { Free, NotFixed, All };

    /// Memory for one thread.
    struct Scratch {
        std::vector<float> votes;
        std::vector<Candidate> found;
    };

    /// The pairing may gain links afterwards; its fixed nodes must stay as they are.
    CandidateIndex(const LinkModel& model, const Pairing& pairing, Among among, const Progress& progress);

    /// At most so many, the most promising first. Valid until the scratch memory is used again.
    std::vector<Candidate>& find(const Pairing& pairing, NodeIndex original, std::size_t count, Scratch& scratch) const;

private:
    bool admits(const Pairing& pairing, NodeIndex perturbed) const;
    template <typename Visit>
    void forEachToken(Side side, NodeIndex node, const Visit& visit) const;

    const LinkModel& m_model;
    Among m_among;
    Numbering m_tokens;
    Grouped<NodeIndex> m_bearers;
};

} // namespace lw::graphs
