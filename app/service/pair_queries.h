#pragma once

#include "app/service/answers.h"

/// The queries that score pairs and know nothing of decisions.
namespace lw::service {

using Items = std::vector<requirements::ItemIndex>;

/// The items with these ids, in order, each once. Unknown ids are skipped.
Items itemsWith(const Model& model, const QStringList& ids);
Items allItems(const Model& model);

/// Which pairs are asked for: those from a query to another item whose rank is below the query's bar.
struct Pairing {
    Items queries;
    /// Both have an entry for each item of the model.
    std::vector<qint64> bars;
    std::vector<qint64> ranks;

    /// Each pair of the items once, from the earlier to the later.
    static Pairing among(const Model& model, const Items& items);
    /// Each query with the queries before it, and with those of the others that are no query.
    static Pairing inTurn(const Model& model, const Items& queries, const Items& others);
    static Pairing across(const Model& model, const Items& first, const Items& second);

    bool has(requirements::ItemIndex query, requirements::ItemIndex other) const {
        return other != query && ranks[position(other)] < bars[position(query)];
    }
};

/// Adds the pairs that pass the threshold. If `most` is above 0, only the best so many of them all, on one page, by
/// falling score, toid and fromid.
void findPairs(const Model& model, const Pairing& pairing, double threshold, int most, Pages& pages,
               const Progress& progress);

/// A ranking lists no pair that scores 0, but a threshold of 0 lets those pass. This adds them to a query's pairs.
void addZeroPairs(const Model& model, requirements::ItemIndex query, std::vector<requirements::Pair>& pairs);

/// Hands over each query with its neighbours, which are found for as many queries at a time as memory allows. The
/// search is read anew each time.
void forEachQuery(const Model& model, const Items& queries, std::vector<bool> candidates,
                  const requirements::Search& search, const Progress& progress,
                  const std::function<void(requirements::ItemIndex, std::vector<requirements::Pair>)>& take);

} // namespace lw::service
