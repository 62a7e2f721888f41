#pragma once

#include "core/base/grouped.h"
#include "core/engines/requirements/ranking/tf_idf/tf_idf_model.h"

namespace lw::requirements {

/// One vector of length 1 (or an empty one) for each item, and the inverted index that compares a query with them all.
/// Products are always summed by rising term, so every way to a cosine gives the same bits.
class CosineIndex {
public:
    using Vector = TfIdfModel::Vector;

    CosineIndex() = default;
    /// The vectors come from unit().
    CosineIndex(std::vector<Vector> vectors, std::size_t termCount, const Progress& progress);

    /// Scaled to length 1, without the terms of weight 0.
    static Vector unit(Vector vector);
    static double cosine(const Vector& first, const Vector& second);
    static double weightOf(const Vector& vector, quint32 term);

    const Vector& operator[](ItemIndex item) const { return m_vectors[position(item)]; }
    /// Sets one cosine for each item.
    void cosinesWith(const Vector& query, std::vector<double>& cosines) const;

private:
    struct Posting {
        quint32 item = 0;
        double weight = 0;
    };

    std::vector<Vector> m_vectors;
    Grouped<Posting> m_postings;
};

} // namespace lw::requirements
