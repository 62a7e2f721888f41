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

    /// With the census of a set that the items are part of, terms weigh as they do in that set.
    TfIdfModel(const ItemSet& items, const Settings& settings, const Progress& progress, const Census* whole = nullptr);

    /// In UTF-16 order. A term's number is its place here.
    const std::vector<QString>& vocabulary() const { return m_vocabulary; }
    std::optional<quint32> find(const QString& term) const;
    qint64 holdersOf(quint32 term) const { return m_itemsWithTerm[term]; }
    const Vector& weights(ItemIndex item) const { return m_vectors[position(item)]; }
    /// For terms from outside the set. Those that no item has are numbered from the end of the vocabulary.
    Vector weigh(std::span<const Term> terms) const;
    /// The item's terms, from the fields that the settings choose.
    std::vector<Term> termsOf(const Item& item) const;
    /// How many items have terms, and lost them all to the cut-off.
    qint64 emptiedCount() const { return m_emptiedCount; }

private:
    void countTerms(const ItemSet& items, const Progress& progress);
    void weighCounts(Vector& counts) const;

    Settings m_settings;
    qint64 m_itemCount;
    qint64 m_emptiedCount = 0;
    std::vector<QString> m_vocabulary;
    std::vector<quint32> m_itemsWithTerm;
    std::vector<Vector> m_vectors;
};

} // namespace lw::requirements
