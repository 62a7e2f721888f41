#include "core/engines/requirements/ranking/default/default_ranking.h"

#include "core/base/tr.h"
#include "core/engines/requirements/ranking/default/pruned_search.h"
#include "core/engines/requirements/ranking/shared_terms.h"

namespace lw::requirements {
namespace {

Parameter timeParameter() {
    return {.key = keys::time,
            .label = Tr::tr("Favour close dates"),
            .help = Tr::tr("Rank a pair lower the more time passed between the creation of its two items."),
            .byDefault = true};
}

Parameter componentParameter() {
    return {.key = keys::component,
            .label = Tr::tr("Favour same component"),
            .help = Tr::tr("Rank a pair slightly lower if its two items have no component in common."),
            .byDefault = true};
}

} // namespace

DefaultRanking::DefaultRanking(SharedItems items, const Census* whole, const QVariantMap& settings,
                               const Progress& progress)
    : m_items(std::move(items)), m_settings(settings), m_index(*m_items, settings, progress, whole),
      m_context(*m_items, whole ? whole->extent : Extent::of(*m_items), timeParameter().valueIn(settings).toBool(),
                componentParameter().valueIn(settings).toBool()),
      m_byAge(orderByAge(*m_items)) {}

Score DefaultRanking::score(ItemIndex first, ItemIndex second) const {
    return m_context.score(first, second, textScore(m_index[first], m_index[second]));
}

std::vector<Pair> DefaultRanking::neighbours(const Scope& scope, const Search& search, const Progress& progress) const {
    const Candidates candidates(scope, m_byAge);
    const SearchTask task{m_index, m_context, candidates, search};
    if (search.exact || !pruningPays(task, scope.queries.size())) {
        return searchExactly(task, scope.queries, progress);
    }
    return searchPruned(task, scope.queries, progress);
}

std::vector<Pair> DefaultRanking::neighboursOfText(const QString& text, const Search& search) const {
    const Candidates candidates(Scope::everything(*m_items), m_byAge);
    const OutsideText outside(text, m_settings, m_index.terms(), m_index.grams());
    return searchExactly({m_index, m_context, candidates, search}, outside.vectors());
}

Explanation DefaultRanking::explain(ItemIndex first, ItemIndex second) const {
    return {.score = score(first, second), .terms = termsInCommon((*m_items)[first], m_index[first].terms, second)};
}

Explanation DefaultRanking::explainText(const QString& text, ItemIndex second) const {
    const OutsideText outside(text, m_settings, m_index.terms(), m_index.grams());
    const double score = textScore(outside.vectors(), m_index[second]);
    return {.score = {.ranking = score, .text = score},
            .terms = termsInCommon({.text = text}, outside.vectors().terms, second)};
}

std::vector<Explanation::SharedTerm> DefaultRanking::termsInCommon(const Item& first, const SparseVector& terms,
                                                                   ItemIndex second) const {
    const std::unique_ptr<TextPipeline> pipeline = makePipeline("default", m_settings);
    const auto termsOf = [&](const Item& item) { return pipeline->terms(item.name, item.text, Progress(1)); };
    SpreadVector inFirst(m_index.terms().features.size());
    SpreadVector inSecond(m_index.terms().features.size());
    inFirst.set(terms);
    inSecond.set(m_index[second].terms);
    return sharedTerms(first, termsOf(first), termsOf((*m_items)[second]), [&](const QString& spelling) {
        const quint32 term = *m_index.terms().features.find(spelling);
        return double(inFirst.weightOf(term)) * inSecond.weightOf(term);
    });
}

Parameters defaultRankingParameters() {
    return {languageParameter(), timeParameter(), componentParameter()};
}

SharedRanking buildDefaultRanking(SharedItems items, const QVariantMap& settings, const Progress& progress) {
    return std::make_shared<DefaultRanking>(std::move(items), nullptr, settings, progress);
}

Census countDefaultFeatures(const ItemSet& items, const QVariantMap& settings, const Progress& progress) {
    FeatureCounter counter(settings);
    for (const Item& item : items.all()) {
        counter.count(item, progress);
        counter.termTally().takeRows();
        counter.gramTally().takeRows();
    }
    const auto holdersOf = [](const StringTable& features, const Tally& tally) {
        Holders holders;
        for (quint32 feature = 0; feature < features.size(); ++feature) {
            holders.insert(features[feature].toString(), tally.holders()[feature]);
        }
        return holders;
    };
    return {.extent = Extent::of(items),
            .terms = holdersOf(counter.terms(), counter.termTally()),
            .grams = holdersOf(counter.grams(), counter.gramTally())};
}

SharedRanking buildDefaultPart(SharedItems items, const Census& whole, const QVariantMap& settings,
                               const Progress& progress) {
    return std::make_shared<DefaultRanking>(std::move(items), &whole, settings, progress);
}

} // namespace lw::requirements
