#include "core/engines/requirements/ranking/default/postings.h"

#include "core/engines/requirements/ranking/default/kernels.h"

#include <array>

// A query shares its budget among the lists of its terms by what a posting of each would add to a score. A list that
// gets less than its length is read around the query's own date, where the time factor is highest. The partial sums,
// weighed by time, choose the suggestions. The work for a query does not depend on the number of items.

namespace lw::requirements {
namespace {

std::size_t bandOf(quint32 weight) {
    constexpr auto strong = quint32(0.15 * SparseVector::unitLength);
    constexpr auto middling = quint32(0.06 * SparseVector::unitLength);
    return std::size_t(weight < strong) + std::size_t(weight < middling);
}

/// The processor fetches the rest of a long list by itself.
/// GCC would drop the call of a function that only prefetches.
[[gnu::always_inline]] inline void prefetchStart(std::span<const Posting> postings) {
    constexpr std::size_t perLine = 16;
    for (std::size_t at = 0; at < 4 * perLine; at += perLine) {
        __builtin_prefetch(&postings[std::min(at, postings.size() - 1)]);
    }
}

} // namespace

Postings::Postings(const TextIndex& index, const Candidates& candidates, const Progress& progress)
    : m_lists(index.terms().features.size() * bandCount, [&](const auto& add) {
          for (quint32 slot = 0; slot < candidates.size(); ++slot) {
              progress.advance();
              const SparseVector terms = index[candidates[slot]].terms;
              for (quint32 at = 0; at < terms.size; ++at) {
                  add(terms.features[at] * bandCount + bandOf(terms.weights[at]), {slot, terms.weights[at]});
              }
          }
      }) {}

float Postings::usualWeight(std::size_t band) {
    constexpr std::array<float, bandCount> weights{0.24F, 0.095F, 0.036F};
    return weights[band];
}

PostingSearch::PostingSearch(const SearchTask& task, const Postings& postings)
    : m_task(task), m_postings(postings), m_cursors(postings.listCount()), m_cells(task.candidates.size()),
      m_met(m_cells.size() + kernels::laneCount), m_keys(m_met.size()), m_days(m_met.size()) {
    for (quint32 slot = 0; slot < m_cells.size(); ++slot) {
        m_cells[slot].day = float(task.context.candidateDay(task.candidates[slot]));
    }
}

void PostingSearch::suggest(ItemIndex query, std::size_t budget, std::size_t wanted, std::vector<quint32>& suggested) {
    findSources(query);
    narrowSources(m_task.candidates.olderThan(query), budget);
    const std::span<const qint32> keys = takeKeys(query, accumulate());
    const auto itemAt = [&](quint32 place) { return m_task.candidates[m_met[place]]; };
    for (const quint32 place : m_selection.highest(keys, wanted, itemAt)) {
        suggested.push_back(m_met[place]);
    }
}

/// How many of the list's postings are of slots below this one. Queries get ever newer, so a cursor only moves on.
std::size_t PostingSearch::countBelow(std::size_t list, quint32 slot) {
    const std::span<const Posting> postings = m_postings[list];
    quint32 cursor = m_cursors[list];
    while (cursor < postings.size() && postings[cursor].slot() < slot) {
        ++cursor;
    }
    return m_cursors[list] = cursor;
}

void PostingSearch::findSources(ItemIndex query) {
    const SparseVector terms = m_task.index[query].terms;
    const quint32 reach = m_task.candidates.reachOf(query);
    m_sources.resize(terms.size * Postings::bandCount);
    std::size_t count = 0;
    for (quint32 at = 0; at < terms.size; ++at) {
        for (std::size_t band = 0; band < Postings::bandCount; ++band) {
            const auto list = quint32(terms.features[at] * Postings::bandCount + band);
            std::span<const Posting> postings = m_postings[list];
            if (reach < m_cells.size()) {
                postings = postings.first(countBelow(list, reach));
            }
            const float gain = float(terms.weights[at]) * Postings::usualWeight(band);
            m_sources[count] = {
                .postings = postings, .list = list, .queryWeight = terms.weights[at], .claim = gain * gain};
            count += postings.empty() ? 0 : 1;
        }
    }
    m_sources.resize(count);
}

/// The rate at which the lists, each read as far as its claim or its end allows, nearly use up the budget.
float PostingSearch::postingsPerClaim(std::size_t budget) const {
    constexpr int mostRounds = 8;
    constexpr float closeEnough = 1.05F;
    float rate = 0;
    for (int round = 0; round < mostRounds; ++round) {
        float whole = 0;
        float openClaims = 0;
        for (const Source& source : m_sources) {
            const auto length = float(qint64(source.postings.size()));
            const auto fits = float(length <= rate * source.claim);
            whole += fits * length;
            openClaims += (1 - fits) * source.claim;
        }
        if (openClaims == 0) {
            break;
        }
        const float previous = std::exchange(rate, (float(budget) - whole) / openClaims);
        if (rate < previous * closeEnough) {
            break;
        }
    }
    return rate;
}

void PostingSearch::narrowSources(quint32 querySlot, std::size_t budget) {
    // A shorter stretch is not worth finding.
    constexpr float shortestStretch = 4;
    const float rate = postingsPerClaim(budget);
    std::size_t count = 0;
    for (Source source : m_sources) {
        const float share = rate * source.claim;
        if (share < float(qint64(source.postings.size()))) {
            if (share < shortestStretch) {
                continue;
            }
            const auto length = std::size_t(share);
            const std::size_t centre = countBelow(source.list, querySlot);
            const std::size_t start = std::min(centre - std::min(centre, length / 2), source.postings.size() - length);
            source.postings = source.postings.subspan(start, length);
        }
        m_sources[count++] = source;
    }
    m_sources.resize(count);
}

std::size_t PostingSearch::accumulate() {
    Cell* cells = m_cells.data();
    quint32* met = m_met.data();
    std::size_t metCount = 0;
    for (std::size_t at = 0; at < m_sources.size(); ++at) {
        constexpr std::size_t ahead = 4;
        prefetchStart(m_sources[std::min(at + ahead, m_sources.size() - 1)].postings);
        const Source& source = m_sources[at];
        const quint32 queryWeight = source.queryWeight;
        for (const Posting posting : source.postings) {
            // No weight is 0, so a sum of 0 marks a first meeting; otherwise the next slot overwrites this one.
            const quint32 sum = cells[posting.slot()].sum;
            met[metCount] = posting.slot();
            metCount += sum == 0 ? 1 : 0;
            cells[posting.slot()].sum = sum + queryWeight * posting.weight();
        }
    }
    return metCount;
}

/// Clears the sums. The keys are padded with some that pass no bound.
std::span<const qint32> PostingSearch::takeKeys(ItemIndex query, std::size_t metCount) {
    for (std::size_t at = 0; at < metCount; ++at) {
        Cell& cell = m_cells[m_met[at]];
        m_keys[at] = qint32(std::exchange(cell.sum, 0));
        m_days[at] = cell.day;
    }
    const std::span keys(m_keys.data(), kernels::padded(metCount));
    std::ranges::fill(keys.subspan(metCount), 0);
    kernels::decayedKeys(keys, m_days.data(),
                         {.day = float(m_task.context.queryDay(query)),
                          .longestGap = float(m_task.context.spanInDays()),
                          .inverseScale = float(1 / recipe::timeScaleDays),
                          .power = float(recipe::timePower)});
    return keys;
}

} // namespace lw::requirements
