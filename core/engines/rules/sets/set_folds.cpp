// Quantifiers and aggregates. A row whose own field is empty does not match. If it is a field of a record around it
// that leaves a row in doubt, or if a window is still open, so is the whole, unless a witness settles it.
#include "core/engines/rules/sets/totals.h"

#include <unordered_set>

namespace lw::rules {
namespace {

void setAggregate(Lanes& lanes, std::size_t lane, std::optional<double> value, const Expression& over) {
    lanes.set(lane, Value(value.value_or(0)), value ? noDoubt : emptyInAny(over.variables));
}

} // namespace

bool SetEvaluator::isOpen(const Search& search, const Frame& frame, std::size_t lane) const {
    return std::ranges::any_of(search.laterWindows, [&](const Expression* window) {
        const int other = (*window)[1].variable;
        return rowsOf(other).times()[frame.rowsOf(other)[lane]] + window->constant.number() > m_horizon;
    });
}

Lanes SetEvaluator::over(const Expression& over, Frame& frame) const {
    const auto workOut = [&](Frame& lanes) {
        const Search* search = &m_plan.searchOf(over);
        std::vector<quint8> doubted;
        Lanes result = over.fold() < Expression::Fold::Previous  ? quantified(*search, lanes, doubted)
                       : over.isOver(Expression::Fold::Previous) ? previous(*search, lanes, doubted)
                       : search->foldsAhead                      ? aggregatedAhead(*search, lanes, doubted)
                                                                 : aggregated(*search, lanes, doubted);
        blame(*search, lanes, doubted, result);
        return result;
    };
    if (over.variables != 0) {
        return workOut(frame);
    }
    const auto once = std::static_pointer_cast<const Lanes>(kept({&over, 0, 0}, ~VariableSet(0), [&] {
        Frame alone;
        return std::make_shared<const Lanes>(workOut(alone));
    }));
    return Lanes(frame.size, once->values[0], once->doubts[0]);
}

void SetEvaluator::blame(const Search& search, const Frame& frame, const std::vector<quint8>& doubted,
                         Lanes& result) const {
    const auto lanes = lanesWhere(frame.size, [&](quint32 lane) { return doubted[lane] != 0; });
    if (lanes.empty()) {
        return;
    }
    Frame part(frame, lanes, search.over->variables);
    std::ranges::for_each(lanes, [&](quint32 lane) { result.doubts[lane] = stillOpen; });
    for (const Expression* outer : search.outerParts) {
        const Lanes values = valuesOf(*outer, part);
        for (std::size_t at = 0; at < lanes.size(); ++at) {
            result.doubts[lanes[at]] = std::max(result.doubts[lanes[at]], values.doubts[at]);
        }
    }
}

Lanes SetEvaluator::quantified(const Search& search, Frame& frame, std::vector<quint8>& doubted) const {
    const bool isExists = search.over->isOver(Expression::Fold::Exists);
    Lanes result(frame.size, Value(!isExists));
    doubted = visitMatches(search, frame, [&](quint32 lane, quint32) {
        result.values[lane] = Value(isExists);
        return true;
    });
    for (std::size_t lane = 0; lane < frame.size; ++lane) {
        doubted[lane] = !result.is(lane, isExists) && (doubted[lane] != 0 || isOpen(search, frame, lane)) ? 1 : 0;
    }
    return result;
}

Lanes SetEvaluator::previous(const Search& search, Frame& frame, std::vector<quint8>& doubted) const {
    const Expression& over = *search.over;
    std::vector<quint32> lanes;
    std::vector<quint32> rows;
    doubted = visitMatches(search, frame, [&](quint32 lane, quint32 row) {
        lanes.push_back(lane);
        rows.push_back(row);
        return true;
    });
    Frame pairs(frame, lanes, over.variables);
    pairs.bind(over.variable, std::move(rows));
    const Lanes bodies = valuesOf(over[1], pairs);
    Lanes result(frame.size, Value(true));
    for (std::size_t at = 0; at < lanes.size(); ++at) {
        // There is no other record to try, so its empty field is as good as one of the later record.
        const Doubt doubt = bodies.doubts[at];
        result.set(lanes[at], bodies.values[at],
                   doubt >= emptyIn(over.variable) ? emptyIn((*search.window)[1].variable) : doubt);
        doubted[lanes[at]] = 0;
    }
    return result;
}

Lanes SetEvaluator::aggregated(const Search& search, Frame& frame, std::vector<quint8>& doubted) const {
    const Expression& over = *search.over;
    const bool isDistinct = over.isOver(Expression::Fold::Distinct);
    std::vector<Tally> tallies(frame.size);
    std::vector<double> counts(frame.size);
    std::vector<quint8> lacksTerm(frame.size);
    std::vector<std::unordered_set<std::string>> seen(isDistinct ? frame.size : 0);
    std::vector<quint32> lanes;
    std::vector<quint32> rows;
    const auto addQueued = [&] {
        m_progress.checkpoint();
        Frame pairs(frame, lanes, over.variables);
        pairs.bind(over.variable, std::exchange(rows, {}));
        const Lanes terms = valuesOf(over[1], pairs);
        for (std::size_t at = 0; at < lanes.size(); ++at) {
            const Doubt doubt = terms.doubts[at];
            if (doubt != noDoubt && doubt < emptyIn(over.variable)) {
                lacksTerm[lanes[at]] = 1;
            } else if (std::string bytes; !isDistinct) {
                tallies[lanes[at]].add(terms.values[at], doubt);
                ++counts[lanes[at]];
            } else if (doubt == noDoubt && appendKey(bytes, over[1].type, terms.values[at])) {
                counts[lanes[at]] += seen[lanes[at]].insert(bytes).second ? 1 : 0;
            }
        }
        lanes.clear();
    };
    doubted = visitMatches(search, frame, [&](quint32 lane, quint32 row) {
        lanes.push_back(lane);
        rows.push_back(row);
        if (lanes.size() == lanesAtOnce) {
            addQueued();
        }
        return false;
    });
    addQueued();
    Lanes result(frame.size);
    const bool counted = isDistinct || over.isOver(Expression::Fold::Count);
    for (std::size_t lane = 0; lane < frame.size; ++lane) {
        setAggregate(result, lane, counted ? counts[lane] : tallies[lane].result(over.fold()), over);
        doubted[lane] |= lacksTerm[lane] | quint8(isOpen(search, frame, lane));
    }
    return result;
}

Lanes SetEvaluator::aggregatedAhead(const Search& search, Frame& frame, std::vector<quint8>& doubted) const {
    const Expression& over = *search.over;
    const auto index = indexOf(search, 0, 0);
    const auto totals =
        std::static_pointer_cast<const Totals>(kept({&over, 1, 0}, only(over.variable) | over.variables, [&] {
            return std::make_shared<const Totals>(*this, search, *index->rows);
        }));
    std::vector<quint32> buckets;
    std::vector<quint64> masks;
    bucketsOf(search, frame, buckets, masks);
    Lanes result(frame.size);
    doubted.resize(frame.size);
    for (quint32 lane = 0; lane < frame.size; ++lane) {
        setAggregate(result, lane, totals->of(buckets[lane], rangeIn(search, *index->rows, buckets[lane], frame, lane)),
                     over);
        doubted[lane] = isOpen(search, frame, lane) ? 1 : 0;
    }
    if (const auto lanes = lanesWhere(frame.size, [&](quint32 lane) { return masks[lane] != 0; }); !lanes.empty()) {
        Frame part(frame, lanes, over.variables);
        const std::vector<quint8> more = visitMatches(search, part, [](quint32, quint32) { return false; });
        for (std::size_t at = 0; at < lanes.size(); ++at) {
            doubted[lanes[at]] |= more[at];
        }
    }
    return result;
}

} // namespace lw::rules
