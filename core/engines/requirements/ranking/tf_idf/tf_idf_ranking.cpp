#include "core/engines/requirements/ranking/tf_idf/tf_idf_ranking.h"

#include "core/base/mapped.h"
#include "core/base/parallel.h"
#include "core/base/parameter_lists.h"
#include "core/base/tr.h"
#include "core/engines/requirements/ranking/best_pairs.h"
#include "core/engines/requirements/ranking/candidates.h"
#include "core/engines/requirements/ranking/shared_terms.h"
#include "core/engines/requirements/ranking/tf_idf/cosine_index.h"

namespace lw::requirements {
namespace {

/// How a vector is split and its two cosines are joined. By default everything is a topic, which is plain tf_idf.
struct TopicRule {
    std::size_t topicCount = std::numeric_limits<std::size_t>::max();
    double cutOff = 0;
    double restImportance = 0;

    double restFactor(double topics) const { return topics > cutOff ? restImportance : 0; }
    double join(double topics, double rest) const {
        return std::min(1.0, topics * (1 - restImportance) + rest * restFactor(topics));
    }
};

struct SplitVector {
    TfIdfModel::Vector topics;
    TfIdfModel::Vector rest;
};

SplitVector splitByTopic(TfIdfModel::Vector topics, const TopicRule& rule) {
    TfIdfModel::Vector rest;
    if (topics.size() > rule.topicCount) {
        const auto end = topics.begin() + std::ptrdiff_t(rule.topicCount);
        std::ranges::nth_element(topics, end, std::greater(),
                                 [](const TfIdfModel::Entry& entry) { return std::pair(entry.weight, entry.term); });
        rest.assign(end, topics.end());
        topics.erase(end, topics.end());
        topics.shrink_to_fit();
        std::ranges::sort(topics, {}, &TfIdfModel::Entry::term);
        std::ranges::sort(rest, {}, &TfIdfModel::Entry::term);
    }
    return {.topics = CosineIndex::unit(std::move(topics)), .rest = CosineIndex::unit(std::move(rest))};
}

QVariant tfIdfSetting(const QString& key, const QVariantMap& settings) {
    return settingOf(tfIdfDoubleParameters(), key, settings);
}

TfIdfModel::Settings modelSettings(const QVariantMap& settings) {
    return {.compare = tfIdfSetting(keys::compare, settings).toBool(),
            .cutOff = tfIdfSetting(keys::cutOff, settings).toDouble(),
            .smoothing = tfIdfSetting(keys::smoothing, settings).toBool()};
}

TopicRule topicRuleOf(const QVariantMap& settings) {
    return {.topicCount = std::size_t(tfIdfSetting(keys::topicThreshold, settings).toInt()),
            .cutOff = tfIdfSetting(keys::cutOffTopics, settings).toDouble(),
            .restImportance = tfIdfSetting(keys::importanceLow, settings).toDouble()};
}

class TfIdfRanking : public Ranking {
public:
    TfIdfRanking(SharedItems items, const QVariantMap& settings, const TopicRule& rule, const Progress& progress,
                 const Census* whole = nullptr)
        : m_items(std::move(items)), m_rule(rule), m_model(*m_items, modelSettings(settings), progress, whole),
          m_byAge(orderByAge(*m_items)), m_usesComponents(tfIdfSetting(keys::useComponent, settings).toBool()) {
        indexVectors(progress);
    }

    TfIdfRanking(SharedItems items, const TfIdfRanking& earlier, const Progress& progress)
        : m_items(std::move(items)), m_rule(earlier.m_rule),
          m_model(*m_items, earlier.m_model, *earlier.m_items, progress), m_byAge(orderByAge(*m_items)),
          m_usesComponents(earlier.m_usesComponents) {
        indexVectors(progress);
    }

    const ItemSet& items() const override { return *m_items; }
    const TfIdfModel& model() const { return m_model; }

    Score score(ItemIndex first, ItemIndex second) const override {
        return scoreOf(first, second,
                       m_rule.join(CosineIndex::cosine(m_topics[first], m_topics[second]),
                                   CosineIndex::cosine(m_rest[first], m_rest[second])));
    }

    std::vector<Pair> neighbours(const Scope& scope, const Search& search, const Progress& progress) const override {
        constexpr std::size_t queriesPerChunk = 4;
        const Candidates candidates(scope, m_byAge);
        std::vector<Cosines> scratch(progress.threads());
        Answers answers(scope.queries.size());
        progress.begin(Tr::tr("Scoring"), qint64(scope.queries.size()));
        parallelFor(scope.queries.size(), queriesPerChunk, progress, [&](const Chunk& chunk) {
            for (std::size_t at = chunk.begin; at < chunk.end; ++at) {
                const ItemIndex query = scope.queries[at];
                answers.set(at, bestFor(query, vectorOf(query), candidates, search, scratch[chunk.worker]));
            }
        });
        return answers.take();
    }

    std::vector<Pair> neighboursOfText(const QString& text, const Search& search) const override {
        const Candidates candidates(Scope::everything(*m_items), m_byAge);
        Cosines cosines;
        return bestFor(typedText, splitByTopic(m_model.weigh(typedTerms(text)), m_rule), candidates, search, cosines);
    }

    Explanation explain(ItemIndex first, ItemIndex second) const override {
        const Item& item = (*m_items)[first];
        Explanation explanation = explainTerms(item, m_model.termsOf(item), vectorOf(first), second);
        explanation.score = score(first, second);
        if (componentsDiffer(first, second)) {
            explanation.factors.push_back({.reason = Tr::tr("Different components"), .value = otherComponentFactor});
        }
        return explanation;
    }

    Explanation explainText(const QString& text, ItemIndex second) const override {
        const std::vector<Term> terms = typedTerms(text);
        return explainTerms({.text = text}, terms, splitByTopic(m_model.weigh(terms), m_rule), second);
    }

private:
    static constexpr double otherComponentFactor = 0.33;

    struct Cosines {
        std::vector<double> topics;
        std::vector<double> rest;
    };

    static std::vector<Term> typedTerms(const QString& text) {
        return makePipeline("openreq")->terms({}, text, Progress(1));
    }

    void indexVectors(const Progress& progress) {
        constexpr std::size_t itemsPerChunk = 256;
        std::vector<TfIdfModel::Vector> topics(m_items->size());
        std::vector<TfIdfModel::Vector> rest(m_items->size());
        m_components = mapped<std::vector<QString>>(m_items->all(), [&](const Item& item) {
            return m_usesComponents ? item.components.join(u',') : QString();
        });
        progress.begin(Tr::tr("Indexing"), qint64(m_items->size()));
        parallelFor(m_items->size(), itemsPerChunk, progress, [&](const Chunk& chunk) {
            for (std::size_t at = chunk.begin; at < chunk.end; ++at) {
                SplitVector split = splitByTopic(m_model.weights(ItemIndex(at)), m_rule);
                topics[at] = std::move(split.topics);
                rest[at] = std::move(split.rest);
            }
        });
        m_topics = CosineIndex(std::move(topics), m_model.vocabulary().size(), progress);
        m_rest = CosineIndex(std::move(rest), m_model.vocabulary().size(), progress);
    }

    SplitVector vectorOf(ItemIndex item) const { return {.topics = m_topics[item], .rest = m_rest[item]}; }

    bool componentsDiffer(ItemIndex first, ItemIndex second) const {
        if (first == typedText) {
            return false;
        }
        const QString& left = m_components[position(first)];
        const QString& right = m_components[position(second)];
        return !left.isEmpty() && !right.isEmpty() && left != right;
    }

    Score scoreOf(ItemIndex first, ItemIndex second, double text) const {
        return {.ranking = componentsDiffer(first, second) ? text * otherComponentFactor : text, .text = text};
    }

    std::vector<Pair> bestFor(ItemIndex query, const SplitVector& vector, const Candidates& candidates,
                              const Search& search, Cosines& cosines) const {
        m_topics.cosinesWith(vector.topics, cosines.topics);
        m_rest.cosinesWith(vector.rest, cosines.rest);
        BestPairs best(query, search);
        const quint32 reach = candidates.reachOf(query);
        for (quint32 slot = 0; slot < reach; ++slot) {
            const ItemIndex other = candidates[slot];
            const double text = m_rule.join(cosines.topics[position(other)], cosines.rest[position(other)]);
            if (text >= best.floor()) {
                best.offer(other, scoreOf(query, other, text));
            }
        }
        return best.take();
    }

    Explanation explainTerms(const Item& first, std::span<const Term> terms, const SplitVector& vector,
                             ItemIndex second) const {
        const double topics = CosineIndex::cosine(vector.topics, m_topics[second]);
        const double text = m_rule.join(topics, CosineIndex::cosine(vector.rest, m_rest[second]));
        const auto contribution = [&](const QString& spelling) {
            const quint32 term = *m_model.find(spelling);
            const double asTopic =
                CosineIndex::weightOf(vector.topics, term) * CosineIndex::weightOf(m_topics[second], term);
            const double asRest =
                CosineIndex::weightOf(vector.rest, term) * CosineIndex::weightOf(m_rest[second], term);
            return asTopic * (1 - m_rule.restImportance) + asRest * m_rule.restFactor(topics);
        };
        return {.score = {.ranking = text, .text = text},
                .terms = sharedTerms(first, terms, m_model.termsOf((*m_items)[second]), contribution)};
    }

    SharedItems m_items;
    TopicRule m_rule;
    TfIdfModel m_model;
    std::vector<ItemIndex> m_byAge;
    bool m_usesComponents;
    /// All empty if components are not used.
    std::vector<QString> m_components;
    CosineIndex m_topics;
    CosineIndex m_rest;
};

} // namespace

Parameters tfIdfParameters() {
    const TfIdfModel::Settings usual;
    return {
        {.key = keys::compare,
         .label = Tr::tr("Include item texts"),
         .help = Tr::tr("Compare the items' texts as well as their names. Otherwise only the names are compared."),
         .byDefault = usual.compare},
        {.key = keys::useComponent,
         .label = Tr::tr("Use components"),
         .help = Tr::tr("Multiply the score by 0.33 if the two items have different components."),
         .byDefault = false},
        {.key = keys::cutOff,
         .label = Tr::tr("Minimum term weight"),
         .help =
             Tr::tr("With 100 items or more, ignore terms whose tf-idf weight is below this value. OpenReq uses 10."),
         .byDefault = usual.cutOff,
         .minimum = 0,
         .maximum = 1'000'000},
        {.key = keys::smoothing,
         .label = Tr::tr("Smoothing"),
         .help = Tr::tr("With fewer than 100 items, give some weight even to terms that occur in every item."),
         .byDefault = usual.smoothing},
    };
}

Parameters tfIdfDoubleParameters() {
    return tfIdfParameters() +
           Parameters{
               {.key = keys::topicThreshold,
                .label = Tr::tr("Topic terms per item"),
                .help = Tr::tr("How many of an item's highest-weighted terms count as its topic. Topics are compared "
                               "first, and then the other terms."),
                .byDefault = 5,
                .minimum = 1,
                .maximum = 1'000'000},
               {.key = keys::cutOffTopics,
                .label = Tr::tr("Minimum topic score"),
                .help =
                    Tr::tr("The other terms of two items are compared only if their topic terms score more than this."),
                .byDefault = 0.25,
                .minimum = 0,
                .maximum = 1},
               {.key = keys::importanceLow,
                .label = Tr::tr("Weight of other terms"),
                .help = Tr::tr("The share of the score, from 0 to 1, that comes from the terms outside the topic."),
                .byDefault = 0.6,
                .minimum = 0,
                .maximum = 1},
           };
}

SharedRanking buildTfIdfRanking(SharedItems items, const QVariantMap& settings, const Progress& progress) {
    return std::make_shared<TfIdfRanking>(std::move(items), settings, TopicRule(), progress);
}

SharedRanking buildTfIdfDoubleRanking(SharedItems items, const QVariantMap& settings, const Progress& progress) {
    return std::make_shared<TfIdfRanking>(std::move(items), settings, topicRuleOf(settings), progress);
}

SharedRanking updateTfIdfRanking(const Ranking& earlier, SharedItems items, const Progress& progress) {
    const auto* tfIdf = dynamic_cast<const TfIdfRanking*>(&earlier);
    return tfIdf ? std::make_shared<TfIdfRanking>(std::move(items), *tfIdf, progress) : nullptr;
}

Census countTfIdfTerms(const ItemSet& items, const QVariantMap& settings, const Progress& progress) {
    const TfIdfModel model(items, modelSettings(settings), progress);
    Census census{.extent = Extent::of(items)};
    for (quint32 term = 0; term < model.vocabulary().size(); ++term) {
        census.terms.insert(model.vocabulary()[term], model.holdersOf(term));
    }
    return census;
}

SharedRanking buildTfIdfPart(SharedItems items, const Census& whole, const QVariantMap& settings,
                             const Progress& progress) {
    return std::make_shared<TfIdfRanking>(std::move(items), settings, TopicRule(), progress, &whole);
}

SharedRanking buildTfIdfDoublePart(SharedItems items, const Census& whole, const QVariantMap& settings,
                                   const Progress& progress) {
    return std::make_shared<TfIdfRanking>(std::move(items), settings, topicRuleOf(settings), progress, &whole);
}

qint64 emptiedByCutOff(const Ranking& ranking) {
    const auto* tfIdf = dynamic_cast<const TfIdfRanking*>(&ranking);
    return tfIdf ? tfIdf->model().emptiedCount() : 0;
}

} // namespace lw::requirements
