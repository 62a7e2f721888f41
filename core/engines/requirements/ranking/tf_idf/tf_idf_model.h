#pragma once

#include "core/engines/requirements/ranking/census.h"
#include "core/engines/requirements/text/pipeline.h"

#include <span>

namespace lw::requirements {

/// The terms of a set of items and their weights, as OpenReq's similarity service computes them. Immutable.
class TfIdfModel {
public:
    struct Settings {
        bool compare = true; ///< Read the text as well as the name.
        double cutOff = 0;
        bool smoothing = true;
    };

    struct Entry {
        quint32 term = 0;
        double weight = 0;
    };
    /// By rising term. It has the terms of weight 0 too, but none that the cut-off removed.
    using Vector = std::vector<Entry>;

    struct Count {
        quint32 term = 0;
        quint32 uses = 0;
    };
    /// Holds each distinct term of an item, by rising term.
    using Counts = std::vector<Count>;

    /// With the census of a set that the items are part of, terms weigh as they do in that set.
    TfIdfModel(const ItemSet& items, const Settings& settings, const Progress& progress, const Census* whole = nullptr);
    /// Makes the model that the other constructor would make with the earlier model's settings. Only the items whose
    /// wording is not among the earlier items are read.
    TfIdfModel(const ItemSet& items, const TfIdfModel& earlier, const ItemSet& earlierItems, const Progress& progress);

    /// In UTF-16 order. A term's number is its place here.
    const std::vector<QString>& vocabulary() const { return m_vocabulary; }
    std::optional<quint32> find(const QString& term) const;
    qint64 holdersOf(quint32 term) const { return m_itemsWithTerm[term]; }
    Vector weights(ItemIndex item) const { return weighed(m_counts[position(item)]); }
    /// For terms from outside the set. Those that no item has are numbered from the end of the vocabulary.
    Vector weigh(std::span<const Term> terms) const;
    /// The item's terms, from the fields that the settings choose.
    std::vector<Term> termsOf(const Item& item) const;
    /// How many items have terms, and lost them all to the cut-off.
    qint64 emptiedCount() const;

private:
    /// The function gives an item's counts by the earlier vocabulary, or null if the item must be read.
    void countTerms(const ItemSet& items, std::span<const QString> earlierVocabulary,
                    const std::function<const Counts*(const Item&)>& knownCounts, const Progress& progress);
    void weighTerms(const Census* whole);
    double weightOfTerm(qint64 holders) const;
    Vector weighed(const Counts& counts) const;

    Settings m_settings;
    qint64 m_itemCount;
    std::vector<QString> m_vocabulary;
    std::vector<quint32> m_itemsWithTerm;
    std::vector<double> m_termWeights;
    std::vector<Counts> m_counts;
};

} // namespace lw::requirements
