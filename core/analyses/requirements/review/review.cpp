#include "core/analyses/requirements/review/review.h"

#include "core/analyses/requirements/review/excuses.h"
#include "core/analyses/requirements/review/keepers.h"
#include "core/analyses/requirements/review/set_direction.h"
#include "core/base/parallel.h"

namespace lw::analyses {

SharedReview Review::of(const requirements::SharedItems& items, const History& history, const SharedReview& earlier) {
    return build(items, history, nullptr, {}, earlier);
}

SharedReview Review::build(const requirements::SharedItems& items, const History& history, const ItemStore* store,
                           const Watch& watch, const SharedReview& earlier) {
    const store::SharedBaselines baselines = store ? store->sharedBaselines() : nullptr;
    const std::vector<SharedDecision>& entries = history.entries();
    // Undoing a merge takes entries out of the history.
    const bool continues = earlier && earlier->m_items == items && earlier->m_baselines == baselines &&
                           earlier->m_watch == watch && earlier->m_entriesRead <= entries.size() &&
                           (earlier->m_entriesRead == 0 || entries[earlier->m_entriesRead - 1] == earlier->m_lastRead);
    const auto news = std::span(entries).subspan(continues ? earlier->m_entriesRead : 0);
    const auto isOfPair = [](const SharedDecision& entry) { return entry->subject.analysis == requirementsName; };
    if (continues && std::ranges::none_of(news, isOfPair)) {
        return earlier;
    }
    auto review = continues ? std::make_shared<Review>(*earlier) : std::make_shared<Review>();
    review->m_items = items;
    review->m_baselines = baselines;
    review->m_watch = watch;
    std::vector<std::shared_ptr<const LinkDecision>> decisions(news.size());
    parallelFor(news.size(), 1024, Progress(), [&](const Chunk& chunk) {
        for (std::size_t at = chunk.begin; at < chunk.end; ++at) {
            if (isOfPair(news[at]) && !isChoiceToKeep(news[at]->subject)) {
                decisions[at] = review->read(news[at], history, store);
            }
        }
    });
    for (std::size_t at = 0; at < news.size(); ++at) {
        if (const SharedDecision& entry = news[at]; isChoiceToKeep(entry->subject)) {
            review->m_choicesToKeep.insert(entry->subject.key, linkPolicy().originOfVerdict(history, entry));
        } else if (isExcuse(entry->subject)) {
            review->takeExcuse(*decisions[at], store);
        } else if (decisions[at]) {
            review->take(std::move(decisions[at]));
        }
    }
    review->m_entriesRead = entries.size();
    review->m_lastRead = entries.empty() ? nullptr : entries.back();
    review->sumUp();
    return review;
}

SharedReview Review::of(const ProjectState& state, const SharedReview& earlier) {
    return build(state.items->live(), *state.history, state.items.get(),
                 Watch::of(state.settings.value(requirementsName)), earlier);
}

std::shared_ptr<const LinkDecision> Review::read(const SharedDecision& entry, const History& history,
                                                 const ItemStore* store) const {
    auto decision = std::make_shared<LinkDecision>();
    decision->entry = entry;
    const bool carriesOn = !entry->supersedes.isNull() && entry->judgement.verdict != Verdict::Undecided &&
                           history.current(entry->subject) == entry;
    decision->decided = carriesOn ? linkPolicy().originOfVerdict(history, entry) : entry;
    decision->detail = linkDetailOf(entry->subject, entry->judgement);
    const QList<Link> links = decision->detail.links + decision->detail.others;
    decision->hasChosenType = std::ranges::any_of(
        decision->detail.links, [this](const Link& link) { return m_watch.isChosenToCover(link.type); });
    decision->ends = links.isEmpty() ? endsOf(entry->subject) : links.first().ends;
    if (const auto pair = isExcuse(entry->subject) ? std::nullopt : pairIn(*m_items, decision->ends)) {
        const Verdict verdict = decision->verdict();
        const bool merges = std::ranges::any_of(links, [](const Link& link) { return link.type.mergesClusters(); });
        decision->pair = {.first = pair->from,
                          .second = pair->to,
                          .verdict = verdict,
                          .merges = merges && verdict == Verdict::Accepted,
                          .separates = decision->detail.separates};
        decision->doubts = doubtsOn(*decision, (*m_items)[pair->from], (*m_items)[pair->to], store, m_watch);
        decision->isSuspect = !decision->doubts.isEmpty();
    }
    return decision;
}

void Review::take(std::shared_ptr<const LinkDecision> decision) {
    for (const Link& link : decision->detail.links + decision->detail.others) {
        // A column mistaken for the type could bring thousands, which nobody would choose among.
        constexpr qsizetype mostTypes = 100;
        if (m_linkTypes.size() < mostTypes && !m_linkTypes.contains(link.type) &&
            link.type != requirements::LinkType::recurring()) {
            m_linkTypes << link.type;
        }
    }
    const QString& key = decision->entry->subject.key;
    const std::size_t place = m_bySubject.value(key, m_decisions.size());
    if (const auto& pair = decision->pair) {
        m_byPair.insert(quint64(requirements::pairKey(pair->first, pair->second)), place);
    }
    m_bySubject.insert(key, place);
    m_decisions.resize(std::max(m_decisions.size(), place + 1));
    m_decisions[place] = std::move(decision);
}

void Review::takeExcuse(LinkDecision decision, const ItemStore* store) {
    const Subject subject = decision.entry->subject;
    decision.ends = endsOf(subject);
    const auto item = m_items->find(decision.ends.from);
    if (!item || decision.verdict() != Verdict::Accepted) {
        m_excuses.remove(subject.key);
        return;
    }
    // It stands in for a trace link, and so is doubted for the same reasons.
    decision.detail.links = {{decision.ends, requirements::LinkType::refines()}};
    decision.doubts = doubtsOn(decision, (*m_items)[*item], (*m_items)[*item], store, m_watch);
    decision.isSuspect = !decision.doubts.isEmpty();
    m_excuses.insert(subject.key,
                     {*item, otherSetOf(subject), std::make_shared<const LinkDecision>(std::move(decision))});
}

void Review::sumUp() {
    m_counts = {};
    std::vector<requirements::DecidedPair> decided;
    for (const auto& decision : m_decisions) {
        if (decision->pair && decision->pair->verdict != Verdict::Undecided) {
            decided.push_back(*decision->pair);
            m_counts.add(decision->standing());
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

const LinkDecision* Review::on(const Subject& subject) const {
    const auto place = m_bySubject.constFind(subject.key);
    return place == m_bySubject.cend() ? nullptr : m_decisions[*place].get();
}

const LinkDecision* Review::on(const requirements::ItemSet& items, const requirements::Pair& pair) const {
    return &items == m_items.get() ? on(pair.from, pair.to) : on(endsOf(items, pair));
}

bool Review::awaitsVerdict(const requirements::ItemSet& items, const requirements::Pair& pair,
                           const requirements::LinkType& sought) const {
    const auto live = &items == m_items.get() ? pair : pairIn(*m_items, endsOf(items, pair));
    if (!live || m_clusters->isSettled(live->from, live->to)) {
        return false;
    }
    const LinkDecision* decision = on(live->from, live->to);
    return !decision || !decision->answers(sought);
}

std::optional<Standing> Review::standingIn(const requirements::ItemSet& items, const requirements::Pair& pair,
                                           const requirements::LinkType& sought) const {
    const Standing own = standingOfPair(on(items, pair));
    if (own != Standing::Suspect && awaitsVerdict(items, pair, sought)) {
        return Standing::Open;
    }
    return own == Standing::Open ? std::nullopt : std::optional(own);
}

bool LinkDecision::answers(const requirements::LinkType& sought) const {
    const auto speaksOfIt = [&](const Link& link) {
        return answerAlike(link.type, sought) || link.type.mergesClusters() ||
               link.type == requirements::LinkType::recurring();
    };
    return verdict() != Verdict::Undecided &&
           (!detail.imported || (hasChosenType && mayTrace(sought)) || std::ranges::any_of(detail.links, speaksOfIt));
}

Verdict verdictOf(const LinkDecision* decision) {
    return decision ? decision->verdict() : Verdict::Undecided;
}

Standing standingOfPair(const LinkDecision* decision) {
    return decision ? decision->standing() : Standing::Open;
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
