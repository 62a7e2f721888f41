#pragma once

#include <QtGlobal>

#include <algorithm>
#include <cmath>
#include <vector>

namespace lw::requirements {

/// A view of a text's features (terms or grams) and their weights, in no order. The weights are whole numbers, scaled
/// so that the vector is about `unitLength` long: a dot product then fits 32 bits, and comes out the same in any order
/// of summing, on any processor.
struct SparseVector {
    static constexpr double unitLength = 32767;

    const quint32* features = nullptr;
    const quint16* weights = nullptr;
    quint32 size = 0;
    quint32 squaredLength = 0;
};

/// For vectors of fewer than 65,536 features.
quint32 dotProduct(const SparseVector& first, const SparseVector& second);

/// From the two vectors' dot product; 0 if either is empty.
inline double cosineOf(quint32 dot, const SparseVector& first, const SparseVector& second) {
    return dot == 0 ? 0 : std::min(1.0, dot / std::sqrt(double(first.squaredLength) * second.squaredLength));
}

/// One vector spread over an array of all features, for many dot products with it.
class SpreadVector {
public:
    explicit SpreadVector(std::size_t featureCount) : m_weights(featureCount) {}

    /// Replaces the vector, whose memory must last until the next call.
    void set(const SparseVector& vector);
    quint32 weightOf(quint32 feature) const { return m_weights[feature]; }
    quint32 dotProduct(const SparseVector& other) const;

private:
    std::vector<quint16> m_weights;
    SparseVector m_vector;
};

/// Starts to load a vector that will soon be read.
void prefetch(const SparseVector& vector);

} // namespace lw::requirements
