#include "app/service/pair_queries.h"

#include "app/service/bodies.h"
#include "app/service/configuration.h"
#include "app/service/failure.h"

#include <limits>

namespace lw::service {
namespace {

constexpr qint64 neverPaired = std::numeric_limits<qint64>::max();

Pairing emptyPairing(const Model& model, const Items& queries) {
    const std::size_t count = model.items().size();
    return {.queries = queries, .bars = std::vector<qint64>(count), .ranks = std::vector(count, neverPaired)};
}

/// The best so many of the pairs that it is offered.
class Shortlist {
public:
    Shortlist(const Model& model, int most) : m_order{model}, m_most(most) {}

    /// No pair that scores less can get in.
    double floor() const { return m_pairs.size() == m_most ? m_pairs.front().score.ranking : 0; }

    void offer(const requirements::Pair& pair) {
        if (m_pairs.size() == m_most) {
            if (!m_order(pair, m_pairs.front())) {
                return;
            }
            std::ranges::pop_heap(m_pairs, m_order);
            m_pairs.pop_back();
        } else if (m_pairs.size() == largestPage) {
            throw Failure(Code::BadRequest, QStringLiteral("With maxNumber the answer is one page, which holds at most "
                                                           "%1 dependencies. Lower it, or leave it out.")
                                                .arg(largestPage));
        }
        m_pairs.push_back(pair);
        std::ranges::push_heap(m_pairs, m_order);
    }

    std::vector<requirements::Pair> take() {
        std::ranges::sort_heap(m_pairs, m_order);
        return std::move(m_pairs);
    }

private:
    struct IsBetter {
        const Model& model;

        bool operator()(const requirements::Pair& left, const requirements::Pair& right) const {
            if (left.score.ranking != right.score.ranking) {
                return left.score.ranking > right.score.ranking;
            }
            return left.to != right.to ? model.idOf(left.to) > model.idOf(right.to)
                                       : model.idOf(left.from) > model.idOf(right.from);
        }
    };

    IsBetter m_order;
    std::size_t m_most;
    /// A heap with the worst in front.
    std::vector<requirements::Pair> m_pairs;
};

} // namespace

Items itemsWith(const Model& model, const QStringList& ids) {
    Items items;
    std::vector<bool> isListed(model.items().size());
    Ignored ignored;
    for (const QString& id : ids) {
        if (const auto item = model.find(id); !item) {
            ignored.add("unknown ids in a query", id);
        } else if (!isListed[position(*item)]) {
            isListed[position(*item)] = true;
            items.push_back(*item);
        }
    }
    model.options().log(ignored.sentence());
    return items;
}

Items allItems(const Model& model) {
    return requirements::Scope::everything(model.items()).queries;
}

Pairing Pairing::among(const Model& model, const Items& items) {
    Pairing pairing = emptyPairing(model, items);
    qint64 rank = 0;
    for (const requirements::ItemIndex item : items) {
        pairing.ranks[position(item)] = pairing.bars[position(item)] = rank--;
    }
    return pairing;
}

Pairing Pairing::inTurn(const Model& model, const Items& queries, const Items& others) {
    Pairing pairing = across(model, queries, others);
    qint64 rank = 0;
    for (const requirements::ItemIndex query : queries) {
        pairing.ranks[position(query)] = pairing.bars[position(query)] = rank++;
    }
    return pairing;
}

Pairing Pairing::across(const Model& model, const Items& first, const Items& second) {
    Pairing pairing = emptyPairing(model, first);
    for (const requirements::ItemIndex item : second) {
        pairing.ranks[position(item)] = -1;
    }
    return pairing;
}

void findPairs(const Model& model, const Pairing& pairing, double threshold, int most, Pages& pages,
               const Progress& progress) {
    requirements::Search search{.top = 0, .threshold = threshold, .exact = true};
    search.skip = [&](requirements::ItemIndex query, requirements::ItemIndex other) {
        return !pairing.has(query, other);
    };
    auto candidates = mapped<std::vector<bool>>(pairing.ranks, [](qint64 rank) { return rank != neverPaired; });

    std::optional<Shortlist> best;
    if (most > 0) {
        best.emplace(model, most);
    }
    const auto take = [&](requirements::ItemIndex query, std::vector<requirements::Pair> pairs) {
        if (requirements::Score().passes(search.threshold)) {
            addZeroPairs(model, query, pairs);
            std::erase_if(pairs, [&](const requirements::Pair& pair) { return !pairing.has(query, pair.to); });
        }
        for (const requirements::Pair& pair : pairs) {
            best ? best->offer(pair) : pages.add({.pair = pair});
        }
        search.threshold = best ? std::max(threshold, best->floor()) : threshold;
    };
    forEachQuery(model, pairing.queries, std::move(candidates), search, progress, take);
    if (best) {
        pages.useOnePage();
        for (const requirements::Pair& pair : best->take()) {
            pages.add({.pair = pair});
        }
    }
}

void addZeroPairs(const Model& model, requirements::ItemIndex query, std::vector<requirements::Pair>& pairs) {
    std::vector<bool> isListed(model.items().size());
    isListed[position(query)] = true;
    for (const requirements::Pair& pair : pairs) {
        isListed[position(pair.to)] = true;
    }
    for (const requirements::ItemIndex other : model.items().indices()) {
        if (!isListed[position(other)]) {
            pairs.push_back({.from = query, .to = other});
        }
    }
}

void forEachQuery(const Model& model, const Items& queries, std::vector<bool> candidates,
                  const requirements::Search& search, const Progress& progress,
                  const std::function<void(requirements::ItemIndex, std::vector<requirements::Pair>)>& take) {
    constexpr std::size_t pairsAtOnce = 2'000'000;
    const auto step = std::ptrdiff_t(std::clamp<std::size_t>(pairsAtOnce / (model.items().size() + 1), 1, 128));
    requirements::Scope scope{.candidates = std::move(candidates)};
    for (auto first = queries.begin(); first != queries.end(); first += std::ssize(scope.queries)) {
        scope.queries.assign(first, first + std::min(step, queries.end() - first));
        const std::vector<requirements::Pair> found = model.ranking()->neighbours(scope, search, progress);
        auto begin = found.begin();
        for (const requirements::ItemIndex query : scope.queries) {
            progress.checkpoint();
            const auto end = std::find_if(begin, found.end(), [&](const auto& pair) { return pair.from != query; });
            take(query, {std::exchange(begin, end), end});
        }
    }
}

} // namespace lw::service
