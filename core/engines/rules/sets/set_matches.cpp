// Finds the rows that match a search, for all the lanes of a frame. Indexes give candidates, which are gathered into
// frames of their own and tested together. A lane whose key or bound is in doubt can have no match by that way. It
// then looks, by an index without that term, for one row that the doubt keeps from being ruled out.
#include "core/base/mapped.h"
#include "core/engines/rules/sets/set_evaluator.h"

#include <numeric>
#include <set>

namespace lw::rules {

/// What the lanes of a frame ask of one index.
struct SetEvaluator::Probes {
    Probes(const SetEvaluator& evaluator, std::shared_ptr<const SetIndex> wanted, Frame& frame)
        : index(std::move(wanted)), all(frame.size), masks(frame.size) {
        std::vector<Lanes> terms;
        terms.reserve(index->probes.size());
        for (const Expression* term : index->probes) {
            terms.push_back(evaluator.valuesOf(*term, frame));
        }
        const bool isOfColumn = index->otherVariable != none;
        std::vector<Value> values(terms.size());
        for (std::size_t lane = 0; lane < frame.size; ++lane) {
            all[lane].bucket = isOfColumn ? index->buckets[frame.rowsOf(index->otherVariable)[lane]] : 0;
        }
        for (std::size_t lane = 0; lane < frame.size && !terms.empty(); ++lane) {
            for (std::size_t term = 0; term < terms.size(); ++term) {
                values[term] = terms[term].values[lane];
                masks[lane] |= quint64(terms[term].doubts[lane] != noDoubt) << (term + (isOfColumn ? 1 : 0));
            }
            if (masks[lane] == 0) {
                index->rows->aim(all[lane], values);
            } else {
                all[lane].bucket = noCode;
            }
        }
        index->rows->locate(all);
        if (isOfColumn) {
            // A key that the index lacks has no code, just as an empty one.
            const auto lanes = lanesWhere(frame.size, [&](quint32 lane) { return all[lane].bucket == noCode; });
            Frame unknown(frame, lanes, only(index->otherVariable));
            const Lanes keys = evaluator.valuesOf(*index->columnKey, unknown);
            for (std::size_t at = 0; at < lanes.size(); ++at) {
                masks[lanes[at]] |= quint64(keys.doubts[at] != noDoubt);
            }
        }
    }

    std::shared_ptr<const SetIndex> index;
    std::vector<RowIndex::Probe> all;
    /// The terms of the way that are in doubt.
    std::vector<quint64> masks;
};

class SetEvaluator::Matcher {
public:
    Matcher(const SetEvaluator& evaluator, const Search& search, Frame& frame, const Visit& visit)
        : m_evaluator(evaluator), m_search(search), m_frame(frame), m_visit(visit), m_isDone(frame.size),
          m_isDoubted(frame.size) {}

    std::vector<quint8> run() && {
        std::vector<Probes> ways;
        ways.reserve(m_search.ways.size());
        for (std::size_t way = 0; way < m_search.ways.size(); ++way) {
            ways.emplace_back(m_evaluator, m_evaluator.indexOf(m_search, way, 0), m_frame);
        }
        inRounds(lanesWhere(m_frame.size, [](quint32) { return true; }), !m_search.isExact,
                 [&](quint32 lane, const auto& take) { candidatesOf(ways, lane, take); });
        m_seeksDoubt = true;
        for (std::size_t way = 0; way < ways.size(); ++way) {
            std::map<quint64, std::vector<quint32>> byMask;
            for (quint32 lane = 0; lane < m_frame.size; ++lane) {
                if (ways[way].masks[lane] != 0 && !isSettled(lane)) {
                    byMask[ways[way].masks[lane]].push_back(lane);
                }
            }
            for (const auto& entry : byMask) {
                const Probes looser(m_evaluator, m_evaluator.indexOf(m_search, way, entry.first), m_frame);
                inRounds(entry.second, true, [&](quint32 lane, const auto& take) { candidatesOf(looser, lane, take); });
            }
        }
        return std::move(m_isDoubted);
    }

private:
    bool isSettled(quint32 lane) const { return m_isDone[lane] != 0 || (m_seeksDoubt && m_isDoubted[lane] != 0); }

    template <typename Take>
    bool candidatesOf(const Probes& probes, quint32 lane, const Take& take) const {
        const RowIndex& index = *probes.index->rows;
        const RowIndex::Range range = m_evaluator.rangeIn(m_search, index, probes.all[lane].bucket, m_frame, lane);
        if (m_search.window && m_search.window->side() == Expression::Side::Before) {
            // The nearest first, which is the previous record.
            const auto rows = index.rows().subspan(range.begin, range.end - range.begin);
            return std::any_of(rows.rbegin(), rows.rend(), std::cref(take));
        }
        return index.any(probes.all[lane], range, take);
    }

    /// Gives each row once, though several ways may lead to it.
    template <typename Take>
    void candidatesOf(const std::vector<Probes>& ways, quint32 lane, const Take& take) {
        if (ways.size() == 1) {
            candidatesOf(ways.front(), lane, take);
            return;
        }
        m_seen.clear();
        const auto takeNew = [&](quint32 row) { return m_seen.insert(row).second && take(row); };
        for (const Probes& way : ways) {
            if (candidatesOf(way, lane, takeNew)) {
                return;
            }
        }
    }

    /// Tries a few candidates of each lane, and then ever more of the lanes that are not settled by those.
    template <typename Candidates>
    void inRounds(std::vector<quint32> lanes, bool needsTest, const Candidates& candidates) {
        constexpr std::size_t growth = 8;
        for (std::size_t tried = 0, most = 2; !lanes.empty(); tried = std::exchange(most, most * growth)) {
            std::vector<quint32> unfinished;
            for (const quint32 lane : lanes) {
                std::size_t count = 0;
                candidates(lane, [&](quint32 row) {
                    if (!needsTest) {
                        return accept(lane, row);
                    }
                    if (++count > most) {
                        unfinished.push_back(lane);
                        return true;
                    }
                    return count > tried && queue(lane, row);
                });
            }
            testQueued();
            std::erase_if(unfinished, [&](quint32 lane) { return isSettled(lane); });
            lanes = std::move(unfinished);
        }
    }

    bool accept(quint32 lane, quint32 row) {
        m_isDone[lane] = m_visit(lane, row) ? 1 : 0;
        return m_isDone[lane] != 0;
    }

    bool queue(quint32 lane, quint32 row) {
        m_lanes[m_queued] = lane;
        m_rows[m_queued] = row;
        if (++m_queued == lanesAtOnce) {
            testQueued();
        }
        return isSettled(lane);
    }

    void testQueued() {
        m_evaluator.progress().checkpoint();
        const int own = m_search.over->variable;
        const std::size_t count = std::exchange(m_queued, 0);
        Frame pairs(m_frame, std::span(m_lanes).first(count), m_search.over->variables);
        pairs.bind(own, {m_rows.begin(), m_rows.begin() + count});
        const Lanes matches = m_evaluator.valuesOf(*m_search.match, pairs);
        for (std::size_t at = 0; at < count; ++at) {
            const quint32 lane = m_lanes[at];
            if (matches.doubts[at] != noDoubt && matches.doubts[at] < emptyIn(own)) {
                m_isDoubted[lane] = 1;
            } else if (matches.is(at, true) && !m_seeksDoubt && m_isDone[lane] == 0) {
                accept(lane, m_rows[at]);
            }
        }
    }

    const SetEvaluator& m_evaluator;
    const Search& m_search;
    Frame& m_frame;
    const Visit& m_visit;
    std::vector<quint8> m_isDone;
    std::vector<quint8> m_isDoubted;
    bool m_seeksDoubt = false;
    std::vector<quint32> m_lanes = std::vector<quint32>(lanesAtOnce);
    std::vector<quint32> m_rows = m_lanes;
    std::size_t m_queued = 0;
    std::set<quint32> m_seen;
};

std::vector<quint8> SetEvaluator::visitMatches(const Search& search, Frame& frame, const Visit& visit) const {
    return Matcher(*this, search, frame, visit).run();
}

void SetEvaluator::bucketsOf(const Search& search, Frame& frame, std::vector<quint32>& buckets,
                             std::vector<quint64>& masks) const {
    Probes probes(*this, indexOf(search, 0, 0), frame);
    buckets.resize(frame.size);
    std::ranges::transform(probes.all, buckets.begin(), &RowIndex::Probe::bucket);
    masks = std::move(probes.masks);
}

RowIndex::Range SetEvaluator::rangeIn(const Search& search, const RowIndex& index, quint32 bucket, const Frame& frame,
                                      quint32 lane) const {
    const RowIndex::Range whole = index.rangeOf(bucket);
    if (!search.window || whole.begin == whole.end) {
        return whole;
    }
    const Expression& window = *search.window;
    const RowSet* own = &rowsOf(window[0].variable);
    const RowSet* other = &rowsOf(window[1].variable);
    const quint32 anchor = frame.rowsOf(window[1].variable)[lane];
    const auto firstNot = [&](quint32 begin, quint32 end, const auto& passes) {
        const auto rows = index.rows().begin();
        return quint32(std::partition_point(rows + begin, rows + end, passes) - rows);
    };
    const std::span<const double> times = own->times();
    const double time = times.empty() ? 0 : other->times()[anchor];
    const auto isInReach = [&](quint32 row) { return times.empty() || !isBeyond(window, times[row], time); };
    if (window.side() == Expression::Side::After) {
        const quint32 begin = firstNot(whole.begin, whole.end,
                                       [&](quint32 row) { return own == other ? row <= anchor : times[row] < time; });
        return {begin, firstNot(begin, whole.end, isInReach)};
    }
    const quint32 end =
        firstNot(whole.begin, whole.end, [&](quint32 row) { return own == other ? row < anchor : times[row] <= time; });
    return {firstNot(whole.begin, end, std::not_fn(isInReach)), end};
}

std::shared_ptr<const SetIndex> SetEvaluator::indexOf(const Search& search, std::size_t way, quint64 without) const {
    const int own = search.over->variable;
    // A key's type, and the buckets of the other side's rows, depend on that side too.
    const bool hasKeys = !search.ways[way].keys.empty() || search.ways[way].differs;
    return std::static_pointer_cast<const SetIndex>(
        kept({&search, way, without}, only(own) | (hasKeys ? search.over->variables : 0),
             [&] { return indexRows(own, search.filter, search.ways[way].without(without)); }));
}

std::shared_ptr<const SetIndex> SetEvaluator::indexRows(int variable, const Expression* filter, Way way,
                                                        const std::vector<quint32>* among) const {
    const auto index = std::make_shared<SetIndex>();
    const Join::Key first = way.keys.size() == 1 ? way.keys.front() : Join::Key();
    const Dictionary* dictionary = nullptr;
    UnsetArray<quint32> ownCodes;
    std::span<const quint32> codes;
    if (first.own && isWholeColumn(*first.own) && isWholeColumn(*first.other)) {
        const DataColumn* own = &columnOf((*first.own)[0]);
        const DataColumn* other = &columnOf((*first.other)[0]);
        // Buckets that are numbered by the side that probes are visited in their order, which spares waits for memory.
        if (own != other && other->size() <= 2 * own->size()) {
            dictionary = dictionaryOf(*first.other);
            ownCodes = dictionary->codesOf(*own);
            codes = ownCodes.span();
        } else {
            dictionary = dictionaryOf(*first.own);
            index->joined = own == other ? UnsetArray<quint32>() : dictionary->codesOf(*other);
            codes = dictionary->codes();
        }
        index->buckets = index->joined.size() > 0 ? index->joined.span() : dictionary->codes();
        way.keys.clear();
        index->otherVariable = (*first.other)[0][0].variable;
        index->columnKey = first.other;
    }
    index->probes = way.sides(&Join::Key::other);
    const std::vector<const Expression*> terms = way.sides(&Join::Key::own);
    index->rows = std::make_unique<RowIndex>(std::move(way), dictionary ? dictionary->size() : 1);

    const std::size_t count = among ? among->size() : rowsOf(variable).size();
    index->rows->reserve(count);
    for (std::size_t begin = 0; begin < count; begin += lanesAtOnce) {
        m_progress.checkpoint();
        std::vector<quint32> rows(std::min(lanesAtOnce, count - begin));
        std::iota(rows.begin(), rows.end(), quint32(begin));
        if (among) {
            std::ranges::transform(rows, rows.begin(), [&](quint32 at) { return (*among)[at]; });
        }
        Frame frame(variable, std::move(rows));
        if (filter) {
            const Lanes passes = valuesOf(*filter, frame);
            frame = Frame(frame, lanesWhere(frame.size, [&](quint32 lane) { return passes.is(lane, true); }));
        }
        addRows(*index->rows, frame, variable, terms, codes);
    }
    index->rows->settle(m_progress.threads());
    return index;
}

void SetEvaluator::addRows(RowIndex& index, Frame& frame, int variable, const std::vector<const Expression*>& terms,
                           std::span<const quint32> codes) const {
    if (terms.empty()) {
        index.add(frame.rowsOf(variable), codes);
        return;
    }
    const auto all = mapped<std::vector<Lanes>>(terms, [&](const Expression* term) { return valuesOf(*term, frame); });
    std::vector<Value> values(terms.size());
    for (std::size_t lane = 0; lane < frame.size; ++lane) {
        if (std::ranges::all_of(all, [&](const Lanes& term) { return term.doubts[lane] == noDoubt; })) {
            const quint32 row = frame.rowsOf(variable)[lane];
            std::ranges::transform(all, values.begin(), [&](const Lanes& term) { return term.values[lane]; });
            index.add(row, values, codes.empty() ? 0 : codes[row]);
        }
    }
}

} // namespace lw::rules
