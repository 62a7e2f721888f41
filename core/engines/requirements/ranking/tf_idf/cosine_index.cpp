#include "core/engines/requirements/ranking/tf_idf/cosine_index.h"

#include <cmath>

namespace lw::requirements {

CosineIndex::CosineIndex(std::vector<Vector> vectors, std::size_t termCount, const Progress& progress)
    : m_vectors(std::move(vectors)), m_postings(termCount, [&](const auto& add) {
          for (quint32 item = 0; item < m_vectors.size(); ++item) {
              progress.checkpoint();
              for (const TfIdfModel::Entry& entry : m_vectors[item]) {
                  add(entry.term, {.item = item, .weight = entry.weight});
              }
          }
      }) {}

CosineIndex::Vector CosineIndex::unit(Vector vector) {
    std::erase_if(vector, [](const TfIdfModel::Entry& entry) { return entry.weight == 0; });
    const double length = std::sqrt(cosine(vector, vector));
    for (TfIdfModel::Entry& entry : vector) {
        entry.weight /= length;
    }
    return vector;
}

double CosineIndex::cosine(const Vector& first, const Vector& second) {
    double sum = 0;
    for (std::size_t left = 0, right = 0; left < first.size() && right < second.size();) {
        const quint32 leftTerm = first[left].term;
        const quint32 rightTerm = second[right].term;
        if (leftTerm == rightTerm) {
            sum += first[left].weight * second[right].weight;
        }
        left += leftTerm <= rightTerm ? 1 : 0;
        right += rightTerm <= leftTerm ? 1 : 0;
    }
    return sum;
}

double CosineIndex::weightOf(const Vector& vector, quint32 term) {
    const auto entry = std::ranges::lower_bound(vector, term, {}, &TfIdfModel::Entry::term);
    return entry != vector.end() && entry->term == term ? entry->weight : 0;
}

void CosineIndex::cosinesWith(const Vector& query, std::vector<double>& cosines) const {
    cosines.assign(m_vectors.size(), 0);
    for (const auto [term, weight] : query) {
        if (term < m_postings.size()) {
            for (const Posting& posting : m_postings[term]) {
                cosines[posting.item] += weight * posting.weight;
            }
        }
    }
}

} // namespace lw::requirements
