#include "core/analyses/requirements/review/keepers.h"

#include <limits>
#include <set>

namespace lw::analyses {

using requirements::ItemIndex;

Subject choiceToKeep(const requirements::ItemKey& key) {
    return subjectOf(key, {{"keep", true}});
}

bool isChoiceToKeep(const Subject& subject) {
    return questionOf(subject).contains("keep");
}

QString choiceToKeepLabel(const Judgement& judgement) {
    return judgement.verdict == Verdict::Accepted ? Tr::tr("Chosen to keep") : Tr::tr("No longer chosen to keep");
}

const Link* duplicatesLinkOf(const LinkDecision& decision) {
    const QList<Link>& links = decision.detail.links;
    const auto found = std::ranges::find(links, requirements::LinkType::duplicates(), &Link::type);
    return decision.verdict() == Verdict::Accepted && found != links.end() ? &*found : nullptr;
}

bool isClosed(const requirements::Item& item) {
    const auto isFinal = [](const QString& value) {
        return std::ranges::any_of(std::array{u"closed", u"done", u"resolved"}, [&](const char16_t* word) {
            return value.compare(QStringView(word), Qt::CaseInsensitive) == 0;
        });
    };
    return item.isRemoved() || std::ranges::any_of(item.valuesOf("state") + item.valuesOf("status"), isFinal);
}

Keepers::Keepers(const Review& review) : m_review(review) {
    for (const SharedDecision& entry : review.choicesToKeep()) {
        const auto item = review.items()->find(endsOf(entry->subject).from);
        if (item && entry->judgement.verdict == Verdict::Accepted) {
            m_claims[*item].chosenAt = entry->time;
        }
    }
    for (const auto& decision : review.decisions()) {
        const auto& pair = decision->pair;
        if (const Link* link = pair && pair->merges ? duplicatesLinkOf(*decision) : nullptr; pair && link) {
            const bool isForwards = link->ends == decision->ends;
            m_claims[isForwards ? pair->first : pair->second].isDuplicate = true;
            ++m_claims[isForwards ? pair->second : pair->first].duplicates;
        }
    }
}

Keepers::Claim Keepers::claimOf(ItemIndex item) const {
    const auto found = m_claims.find(item);
    return found == m_claims.end() ? Claim() : found->second;
}

bool Keepers::prefers(ItemIndex first, ItemIndex second) const {
    const auto rankOf = [this](ItemIndex item) {
        const Claim claim = claimOf(item);
        // An item without a date is not known to be old.
        const qint64 created = (*m_review.items())[item].createdAt.value_or(std::numeric_limits<qint64>::max());
        return std::tuple(claim.chosenAt, claim.duplicates > 0 && !claim.isDuplicate, claim.duplicates,
                          !isClosed((*m_review.items())[item]), -created, -qint64(position(item)));
    };
    return rankOf(first) > rankOf(second);
}

ItemIndex Keepers::among(std::span<const ItemIndex> items) const {
    return std::ranges::min(items, [this](ItemIndex first, ItemIndex second) { return prefers(first, second); });
}

QString Keepers::contradictions() const {
    std::set<requirements::ClusterIndex> withChoice;
    std::set<requirements::ClusterIndex> withSeveral;
    for (const auto& [item, claim] : m_claims) {
        const requirements::ClusterIndex cluster = m_review.clusters().clusterOf(item);
        if (claim.chosenAt && !withChoice.insert(cluster).second) {
            withSeveral.insert(cluster);
        }
    }
    return withSeveral.empty() ? QString()
                               : Tr::plural("In %Ln {cluster|clusters}, more than one item was chosen to keep, and "
                                            "the latest choice counts.",
                                            std::ssize(withSeveral));
}

} // namespace lw::analyses
