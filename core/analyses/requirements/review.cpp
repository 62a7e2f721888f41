#include "core/analyses/requirements/review.h"

namespace lw::analyses {

SharedReview Review::of(const requirements::SharedItems& items, const store::History& history,
                        const store::Settings& settings, const Review* earlier) {
    auto review =
        earlier && earlier->m_items == items ? std::make_shared<Review>(*earlier) : std::make_shared<Review>();
    review->m_items = items;
    for (const store::SharedDecision& entry : std::span(history.entries()).subspan(review->m_entriesRead)) {
        if (entry->subject.analysis == requirementsAnalysis) {
            review->take(entry);
        }
    }
    review->m_entriesRead = history.entries().size();
    review->sumUp(settings);
    return review;
}

void Review::take(const store::SharedDecision& entry) {
    auto decision = std::make_shared<LinkDecision>();
    decision->entry = entry;
    decision->detail = linkDetailOf(entry->subject, entry->judgement);
    const QList<Link> links = decision->detail.links + decision->detail.others;
    decision->ends = links.isEmpty() ? endsOf(entry->subject) : links.first().ends;
    for (const Link& link : links) {
        // A column mistaken for the type could bring thousands, which nobody would choose among.
        constexpr qsizetype mostTypes = 100;
        if (m_linkTypes.size() < mostTypes && !m_linkTypes.contains(link.type)) {
            m_linkTypes << link.type;
        }
    }

    const std::size_t place = m_bySubject.value(entry->subject.key, m_decisions.size());
    if (const auto pair = pairIn(*m_items, decision->ends)) {
        const Verdict verdict = decision->verdict();
        const bool merges = std::ranges::any_of(links, [](const Link& link) { return link.type.mergesClusters(); });
        decision->pair = {.first = pair->from,
                          .second = pair->to,
                          .verdict = verdict,
                          .merges = merges && verdict == Verdict::Accepted};
        decision->needsAnotherLook =
            verdict != Verdict::Undecided &&
            textChanged(entry->judgement.fingerprint,
                        fingerprintOf(decision->ends, &(*m_items)[pair->from], &(*m_items)[pair->to]));
        m_byPair.insert(quint64(requirements::pairKey(pair->from, pair->to)), place);
    }
    m_bySubject.insert(entry->subject.key, place);
    m_decisions.resize(std::max(m_decisions.size(), place + 1));
    m_decisions[place] = std::move(decision);
}

void Review::sumUp(const store::Settings& /*settings*/) {
    m_counts = {};
    std::vector<requirements::DecidedPair> decided;
    for (const auto& decision : m_decisions) {
        if (decision->pair && decision->pair->verdict != Verdict::Undecided) {
            decided.push_back(*decision->pair);
            ++(decision->pair->verdict == Verdict::Accepted ? m_counts.accepted : m_counts.rejected);
            m_counts.needAnotherLook += decision->needsAnotherLook ? 1 : 0;
        }
    }
    m_clusters = std::make_shared<const requirements::Clusters>(m_items, decided);
}

const LinkDecision* Review::on(requirements::ItemIndex first, requirements::ItemIndex second) const {
    const auto place = m_byPair.constFind(quint64(requirements::pairKey(first, second)));
    return place == m_byPair.cend() ? nullptr : m_decisions[*place].get();
}

const LinkDecision* Review::on(const Ends& ends) const {
    const auto pair = pairIn(*m_items, ends);
    return pair ? on(pair->from, pair->to) : nullptr;
}

const LinkDecision* Review::on(const store::Subject& subject) const {
    const auto place = m_bySubject.constFind(subject.key);
    return place == m_bySubject.cend() ? nullptr : m_decisions[*place].get();
}

const LinkDecision* Review::on(const requirements::ItemSet& items, const requirements::Pair& pair) const {
    return &items == m_items.get() ? on(pair.from, pair.to) : on(endsOf(items, pair));
}

bool Review::awaitsVerdict(const requirements::ItemSet& items, const requirements::Pair& pair,
                           const requirements::LinkType& sought) const {
    const auto live = &items == m_items.get() ? pair : pairIn(*m_items, endsOf(items, pair));
    if (!live || m_clusters->clusterOf(live->from) == m_clusters->clusterOf(live->to)) {
        return false;
    }
    const LinkDecision* decision = on(live->from, live->to);
    return !decision || !decision->answers(sought);
}

bool Review::splits(const Review& earlier) const {
    return std::ranges::any_of(earlier.m_decisions, [this](const auto& decision) {
        const auto& pair = decision->pair;
        return pair && pair->merges && m_clusters->clusterOf(pair->first) != m_clusters->clusterOf(pair->second);
    });
}

bool LinkDecision::answers(const requirements::LinkType& sought) const {
    const auto speaksOfIt = [&](const Link& link) { return link.type.isKindOf(sought) || link.type.mergesClusters(); };
    return verdict() != Verdict::Undecided && (!detail.imported || std::ranges::any_of(detail.links, speaksOfIt));
}

Verdict verdictOf(const LinkDecision* decision) {
    return decision ? decision->verdict() : Verdict::Undecided;
}

bool isOpen(const LinkDecision* decision) {
    return verdictOf(decision) == Verdict::Undecided || decision->needsAnotherLook;
}

Ends endsOf(const requirements::ItemSet& items, const requirements::Pair& pair) {
    return {.from = items[pair.from].key, .to = items[pair.to].key};
}

std::optional<requirements::Pair> pairIn(const requirements::ItemSet& items, const Ends& ends) {
    const auto from = items.find(ends.from);
    const auto to = items.find(ends.to);
    if (!from || !to) {
        return std::nullopt;
    }
    return requirements::Pair{.from = *from, .to = *to};
}

} // namespace lw::analyses
