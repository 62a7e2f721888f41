#include "core/engines/requirements/meaning/meanings.h"

#include "core/base/mapped.h"
#include "core/base/parallel.h"
#include "core/base/tr.h"
#include "core/engines/requirements/meaning/dot_tile.h"
#include "core/engines/requirements/ranking/best_pairs.h"
#include "core/engines/requirements/ranking/candidates.h"

#include <cmath>
#include <numeric>

namespace lw::requirements {
namespace {

/// A thread takes so many queries at once, and compares all of them with a block of candidates while that is in the
/// processor's cache.
constexpr std::size_t queriesPerChunk = 8 * tileQueries;
constexpr quint32 candidatesPerBlock = 16 * tileCandidates;

/// Rounding can take the product of two unit vectors a little past 1.
double cosineOfProduct(float product) {
    return std::clamp(double(product), -1.0, 1.0);
}

/// Finds the best candidates of up to `tileQueries` queries, whose vectors it interleaves.
class QueryPanel {
public:
    QueryPanel(const Meanings& meanings, const Candidates& candidates, std::span<const ItemIndex> queries,
               const Search& search)
        : m_meanings(&meanings), m_candidates(&candidates),
          m_interleaved(meanings.vectorOf(queries.front()).size() * tileQueries) {
        for (const ItemIndex query : queries) {
            const std::span<const float> vector = meanings.vectorOf(query);
            for (std::size_t at = 0; at < vector.size(); ++at) {
                m_interleaved[at * tileQueries + m_best.size()] = vector[at];
            }
            m_best.emplace_back(query, search);
            m_reaches.push_back(candidates.reachOf(query));
        }
    }

    void compareWithBlock(quint32 firstSlot) {
        const quint32 end = std::min(firstSlot + candidatesPerBlock, std::ranges::max(m_reaches));
        for (quint32 slot = firstSlot; slot < end; slot += tileCandidates) {
            compareWithTile(slot, std::min(tileCandidates, end - slot));
        }
    }

    std::vector<Pair> take(std::size_t lane) { return m_best[lane].take(); }

private:
    void compareWithTile(quint32 firstSlot, quint32 count) {
        TileRows rows{};
        for (quint32 row = 0; row < tileCandidates; ++row) {
            rows[row] = m_meanings->vectorOf((*m_candidates)[firstSlot + std::min(row, count - 1)]).data();
        }
        TileProducts products;
        dotTile(m_interleaved, rows, products);
        for (std::size_t lane = 0; lane < m_best.size(); ++lane) {
            const double floor = m_best[lane].floor();
            for (quint32 row = 0; row < count; ++row) {
                if (const float product = products[row * tileQueries + lane];
                    product >= floor && firstSlot + row < m_reaches[lane]) {
                    m_best[lane].offer((*m_candidates)[firstSlot + row], {.ranking = cosineOfProduct(product)});
                }
            }
        }
    }

    const Meanings* m_meanings;
    const Candidates* m_candidates;
    std::vector<float> m_interleaved;
    std::vector<BestPairs> m_best;
    std::vector<quint32> m_reaches;
};

} // namespace

Meanings::Meanings(SharedItems items, std::size_t dimensions, std::vector<float> numbers)
    : m_items(std::move(items)), m_dimensions(dimensions), m_numbers(std::move(numbers)) {
    Q_ASSERT(m_numbers.size() == m_items->size() * m_dimensions);
    for (std::size_t first = 0; first < m_numbers.size(); first += m_dimensions) {
        const std::span<float> vector(&m_numbers[first], m_dimensions);
        double squares = 0;
        for (const double number : vector) {
            squares += number * number;
        }
        const double scale = squares > 0 ? 1 / std::sqrt(squares) : 0;
        for (float& number : vector) {
            number = float(number * scale);
        }
    }
}

bool Meanings::has(ItemIndex item) const {
    return std::ranges::any_of(vectorOf(item), [](float number) { return number != 0; });
}

double Meanings::cosine(ItemIndex first, ItemIndex second) const {
    const std::span<const float> vector = vectorOf(first);
    return cosineOfProduct(std::inner_product(vector.begin(), vector.end(), vectorOf(second).begin(), 0.0F));
}

std::vector<Pair> Meanings::neighbours(const Scope& scope, int top, const Progress& progress) const {
    const Candidates candidates(scope, orderByAge(*m_items));
    const std::vector<quint32> places = candidates.oldestFirst(scope.queries);
    const auto queries = mapped<std::vector<ItemIndex>>(places, [&](quint32 place) { return scope.queries[place]; });
    const Search search{.top = top};
    Answers answers(queries.size());
    progress.begin(Tr::tr("Comparing meanings"), std::ssize(queries));
    parallelFor(queries.size(), queriesPerChunk, progress, [&](const Chunk& chunk) {
        std::vector<QueryPanel> panels;
        for (std::size_t first = chunk.begin; first < chunk.end; first += tileQueries) {
            panels.emplace_back(*this, candidates,
                                std::span(queries).subspan(first, std::min(tileQueries, chunk.end - first)), search);
        }
        for (quint32 slot = 0; slot < candidates.size(); slot += candidatesPerBlock) {
            progress.checkpoint();
            for (QueryPanel& panel : panels) {
                panel.compareWithBlock(slot);
            }
        }
        for (std::size_t at = 0; at < chunk.end - chunk.begin; ++at) {
            answers.set(places[chunk.begin + at], panels[at / tileQueries].take(at % tileQueries));
        }
    });
    return answers.take();
}

} // namespace lw::requirements
