#pragma once

#include "core/engines/requirements/ranking/default/context.h"
#include "core/engines/requirements/ranking/default/text_index.h"

namespace lw::requirements {

/// Linkwright's own method: the cosines of terms and of character 4-grams, lowered for items that are far apart in time
/// or share no component. The queue's model takes its candidates and most of its evidence from it.
class DefaultRanking : public Ranking {
public:
    /// With the census of a set that the items are part of, they score as they do in that set.
    DefaultRanking(SharedItems items, const Census* whole, const QVariantMap& settings, const Progress& progress);

    const TextIndex& index() const { return m_index; }
    const Context& context() const { return m_context; }

    const ItemSet& items() const override { return *m_items; }
    Score score(ItemIndex first, ItemIndex second) const override;
    std::vector<Pair> neighbours(const Scope& scope, const Search& search, const Progress& progress) const override;
    std::vector<Pair> neighboursOfText(const QString& text, const Search& search) const override;
    Explanation explain(ItemIndex first, ItemIndex second) const override;
    Explanation explainText(const QString& text, ItemIndex second) const override;

private:
    std::vector<Explanation::SharedTerm> termsInCommon(const Item& first, const SparseVector& terms,
                                                       ItemIndex second) const;

    SharedItems m_items;
    QVariantMap m_settings;
    TextIndex m_index;
    Context m_context;
    std::vector<ItemIndex> m_byAge;
};

/// "language", "time", "component".
Parameters defaultRankingParameters();

SharedRanking buildDefaultRanking(SharedItems items, const QVariantMap& settings, const Progress& progress);

Census countDefaultFeatures(const ItemSet& items, const QVariantMap& settings, const Progress& progress);
SharedRanking buildDefaultPart(SharedItems items, const Census& whole, const QVariantMap& settings,
                               const Progress& progress);

} // namespace lw::requirements
