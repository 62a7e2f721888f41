#pragma once

#include "core/engines/requirements/ranking/census.h"
#include "core/engines/requirements/ranking/default/feature_counter.h"
#include "core/engines/requirements/ranking/default/recipe.h"
#include "core/engines/requirements/ranking/default/sparse_vector.h"

namespace lw::requirements {

/// What the default method knows of a text.
struct TextVectors {
    SparseVector terms;
    SparseVector grams;
};

/// From the dot products of the two texts' terms and of their grams.
inline double textScore(quint32 termDot, quint32 gramDot, const TextVectors& first, const TextVectors& second) {
    const double grams = cosineOf(gramDot, first.grams, second.grams);
    if (first.terms.squaredLength == 0 && second.terms.squaredLength == 0) {
        return grams;
    }
    return recipe::termShare * cosineOf(termDot, first.terms, second.terms) + (1 - recipe::termShare) * grams;
}

double textScore(const TextVectors& first, const TextVectors& second);

/// The features of one kind that a set of items has. Their numbers vary from run to run, and no result depends on them.
struct Vocabulary {
    StringTable features;
    std::vector<float> idf;
    /// Of a feature that no item has.
    float unknownIdf = 0;
};

/// The vectors of a text from outside the set, with their memory.
class OutsideText {
public:
    OutsideText(const QString& text, const QVariantMap& settings, const Vocabulary& terms, const Vocabulary& grams);
    Q_DISABLE_COPY_MOVE(OutsideText)

    /// Features that no item has count in the lengths, and are not listed.
    const TextVectors& vectors() const { return m_vectors; }

private:
    FeatureRows m_termRows;
    FeatureRows m_gramRows;
    TextVectors m_vectors;
};

/// The weighted terms and grams of every item of a set. Immutable.
class TextIndex {
public:
    /// With the census of a set that the items are part of, features weigh as they do in that set.
    TextIndex(const ItemSet& items, const QVariantMap& settings, const Progress& progress,
              const Census* whole = nullptr);
    Q_DISABLE_COPY_MOVE(TextIndex)

    const TextVectors& operator[](ItemIndex item) const { return m_vectors[position(item)]; }
    /// Returns the distinct terms of the item's name, or the first of them if it has very many.
    std::span<const quint32> nameTerms(ItemIndex item) const {
        const SparseVector& all = (*this)[item].terms;
        return {all.features, std::min<std::size_t>(all.size, m_nameTermCounts[position(item)])};
    }
    const Vocabulary& terms() const { return m_terms; }
    const Vocabulary& grams() const { return m_grams; }

private:
    Vocabulary m_terms;
    Vocabulary m_grams;
    /// These hold the features and weights of all vectors.
    std::vector<quint32> m_features;
    std::vector<quint16> m_weights;
    std::vector<TextVectors> m_vectors;
    std::vector<quint8> m_nameTermCounts;
};

} // namespace lw::requirements
