// Reads equalities and distances out of guards. A distance at most r bounds each of its differences by r, so
// dx*dx + dy*dy <= r*r gives a band on each axis, and the members worth testing lie in a few cells of a grid.
#include "core/engines/rules/plan/guards.h"

#include <cmath>
#include <numbers>

namespace lw::rules {
namespace {

using Operation = Expression::Op;

const Expression* squaredIn(const Expression& expression) {
    const bool isProduct = expression.op == Operation::Multiply && &expression[0] == &expression[1];
    const bool isPower = expression.calls("pow") && expression[1].isConstant() && expression[1].constant.number() == 2;
    return isProduct || isPower ? &expression[0] : nullptr;
}

/// An expression that is another times a constant above zero.
struct Scaled {
    const Expression* rest = nullptr;
    double factor = 1;
};

std::optional<Scaled> scaledIn(const Expression& expression) {
    for (std::size_t side = 0; side < expression.operands.size(); ++side) {
        const bool divides = expression.op == Operation::Divide && side == 1;
        if ((divides || expression.op == Operation::Multiply) && expression[side].isConstant()) {
            const double factor = expression[side].constant.number();
            if (factor > 1e-12 && factor < 1e12) {
                return Scaled{&expression[1 - side], divides ? 1 / factor : factor};
            }
        }
    }
    return std::nullopt;
}

/// An expression that is another plus a constant, which may be 0.
struct Shifted {
    const Expression* rest = nullptr;
    double shift = 0;
};

Shifted shiftedIn(const Expression& side) {
    const bool adds = side.op == Operation::Add;
    if ((adds || side.op == Operation::Subtract) && side[1].isConstant() && std::isfinite(side[1].constant.number())) {
        return {&side[0], adds ? side[1].constant.number() : -side[1].constant.number()};
    }
    return {&side};
}

bool isNeverNegative(const Expression& expression) {
    if (const auto scaled = scaledIn(expression)) {
        return isNeverNegative(*scaled->rest);
    }
    if (expression.op == Operation::Add || expression.calls("max")) {
        return isNeverNegative(expression[0]) && isNeverNegative(expression[1]);
    }
    return squaredIn(expression) || expression.calls("abs") || expression.calls("sqrt") || expression.calls("hypot") ||
           expression.calls("haversine");
}

class JoinFinder {
public:
    JoinFinder(int variable, VariableSet bound, Expressions& make)
        : m_own(only(variable)), m_bound(bound), m_make(make) {}

    void read(const Guard& guard) {
        const Expression& test = *guard.test;
        if (test.op == Operation::Equal && guard.value) {
            if (const auto key = keyOf(test[0], test[1])) {
                m_keys.push_back(*key);
            }
        } else if (test.op == Operation::Less || test.op == Operation::LessOrEqual) {
            readOrder(test[guard.value ? 0 : 1], test[guard.value ? 1 : 0], !guard.value);
        }
    }

    Join join() const {
        std::vector<Join::Band> bands = m_strict;
        std::erase_if(bands,
                      [](const Join::Band& band) { return !(std::abs(band.low) + std::abs(band.high) < 1e100); });
        bands.resize(std::min(bands.size(), Join::mostBands));
        const bool lenient = m_lenient.size() > bands.size();
        return {.keys = m_keys, .bands = lenient ? m_lenient : bands, .admitsNaN = lenient};
    }

    Reach reach() const {
        Reach all{.keys = m_keys};
        for (const bool admitsNaN : {false, true}) {
            for (const Join::Band& band : admitsNaN ? m_negated : m_strict) {
                if (band.high < 1e100) {
                    all.uppers.push_back({{band.own, band.other}, band.high, admitsNaN});
                }
                if (band.low > -1e100) {
                    all.lowers.push_back({{band.own, band.other}, band.low, admitsNaN});
                }
            }
        }
        return all;
    }

private:
    bool isOwn(const Expression& side) const { return side.variables == m_own; }
    bool isOther(const Expression& side) const { return side.variables != 0 && (side.variables & ~m_bound) == 0; }

    std::optional<Join::Key> keyOf(const Expression& first, const Expression& second) const {
        if (isOwn(first) && isOther(second)) {
            return Join::Key{&first, &second};
        }
        return isOwn(second) && isOther(first) ? std::optional(Join::Key{&second, &first}) : std::nullopt;
    }

    /// small <= large, or else NaN if that is admitted.
    void readOrder(const Expression& small, const Expression& large, bool admitsNaN) {
        m_found.clear();
        bool isWhole = false;
        if (large.isConstant()) {
            isWhole = atMost(small, large.constant.number());
        }
        if (admitsNaN) {
            // A term that is no band could be NaN by itself, and would then let any pair through.
            if (isWhole && m_found.size() <= Join::mostBands && m_found.size() > m_lenient.size()) {
                m_lenient = m_found;
            }
            // Where there are several terms, one that is NaN frees the others too.
            if (!isWhole || m_found.size() > 1) {
                m_found.clear();
            }
        }
        if (large.isConstant()) {
            between(small, -qInf(), large.constant.number());
        } else if (small.isConstant()) {
            between(large, small.constant.number(), qInf());
        } else {
            const Shifted left = shiftedIn(small);
            const Shifted right = shiftedIn(large);
            const double rounding = 1e-13 * (std::abs(right.shift) + std::abs(left.shift));
            differBy(*left.rest, *right.rest, -qInf(), right.shift - left.shift + rounding);
        }
        for (const Join::Band& band : m_found) {
            admitsNaN ? m_negated.push_back(band) : narrow(band);
        }
    }

    void narrow(const Join::Band& band) {
        for (Join::Band& known : m_strict) {
            if (known.own == band.own && known.other == band.other) {
                known.low = std::max(known.low, band.low);
                known.high = std::min(known.high, band.high);
                return;
            }
        }
        m_strict.push_back(band);
    }

    /// Notes the bands that follow from distance <= limit. True if every term of the distance became one.
    bool atMost(const Expression& distance, double limit) {
        if (!std::isfinite(limit) || limit < 0 || limit > 1e100 || !isNeverNegative(distance)) {
            return false;
        }
        if (const Expression* squared = squaredIn(distance)) {
            return within(*squared, std::sqrt(limit));
        }
        if (const auto scaled = scaledIn(distance)) {
            return atMost(*scaled->rest, limit / scaled->factor);
        }
        if (distance.calls("abs")) {
            return within(distance[0], limit);
        }
        if (distance.calls("sqrt")) {
            return atMost(distance[0], limit * limit);
        }
        if (distance.calls("haversine")) {
            return onSphere(distance, limit);
        }
        const auto part = [&](const Expression& each) {
            return distance.calls("hypot") ? within(each, limit) : atMost(each, limit);
        };
        const bool first = part(distance[0]);
        return part(distance[1]) && first;
    }

    bool within(const Expression& difference, double reach) {
        if (const auto scaled = scaledIn(difference)) {
            return within(*scaled->rest, reach / scaled->factor);
        }
        return between(difference, -reach, reach);
    }

    bool between(const Expression& difference, double low, double high) {
        return difference.op == Operation::Subtract && differBy(difference[0], difference[1], low, high);
    }

    /// low <= first - second <= high.
    bool differBy(const Expression& first, const Expression& second, double low, double high) {
        const auto key = keyOf(first, second);
        if (!key || std::isnan(low) || std::isnan(high)) {
            return false;
        }
        const bool isInOrder = key->own == &first;
        m_found.push_back({key->own, key->other, isInOrder ? low : -high, isInOrder ? high : -low});
        return true;
    }

    /// Points on the unit sphere differ on each axis by no more than the arc between them, at the poles and across
    /// the date line too.
    bool onSphere(const Expression& distance, double limit) {
        const auto first = pointAt(distance[0], distance[1]);
        const auto second = pointAt(distance[2], distance[3]);
        const double reach = limit / earthRadius + 1e-7;
        bool isWhole = true;
        for (std::size_t axis = 0; axis < first.size(); ++axis) {
            isWhole = differBy(*first[axis], *second[axis], -reach, reach) && isWhole;
        }
        return isWhole;
    }

    std::array<const Expression*, 3> pointAt(const Expression& latitude, const Expression& longitude) {
        const auto times = [&](const Expression* left, const Expression* right) {
            return m_make.make(Operation::Multiply, numberType, {left, right});
        };
        const auto of = [&](const char* function, const Expression& degrees) {
            // Past a million degrees rounding decides, and infinity makes an index let the record through.
            const Expression* isWild = m_make.make(Operation::Less, boolType,
                                                   {m_make.number(1e6), m_make.call(*findBuiltin("abs"), {&degrees})});
            const Expression* value =
                m_make.call(*findBuiltin(function), {times(&degrees, m_make.number(std::numbers::pi / 180))});
            return m_make.make(Operation::Choose, numberType, {isWild, m_make.number(qInf()), value});
        };
        const Expression* ring = of("cos", latitude);
        return {times(ring, of("cos", longitude)), times(ring, of("sin", longitude)), of("sin", latitude)};
    }

    VariableSet m_own;
    VariableSet m_bound;
    Expressions& m_make;
    std::vector<Join::Key> m_keys;
    std::vector<Join::Band> m_found;
    std::vector<Join::Band> m_strict;
    std::vector<Join::Band> m_lenient;
    /// Every band that follows from a test that must be false, and so holds only where no side is NaN.
    std::vector<Join::Band> m_negated;
};

} // namespace

Reach reachOf(const Guards& guards, int variable, VariableSet bound, Expressions& expressions) {
    JoinFinder finder(variable, bound, expressions);
    for (const Guard& guard : guards) {
        finder.read(guard);
    }
    return finder.reach();
}

Join joinOf(const Guards& guards, int variable, VariableSet bound, Expressions& expressions) {
    JoinFinder finder(variable, bound, expressions);
    for (const Guard& guard : guards) {
        finder.read(guard);
    }
    return finder.join();
}

} // namespace lw::rules
