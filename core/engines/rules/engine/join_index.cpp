#include "core/engines/rules/engine/join_index.h"

#include <cmath>

namespace lw::rules {
namespace {

/// Beyond this, a difference or its square may overflow.
constexpr double farthestPosition = 1e100;
constexpr qint64 looseCell = std::numeric_limits<qint64>::min();

/// One to one in the value, so that the cells of one probe do not share a hash.
quint64 mixed(quint64 hash, quint64 value) {
    hash = (hash ^ value) * 0x9E3779B97F4A7C15;
    hash = (hash ^ (hash >> 32)) * 0xD6E8FEB86659FD93;
    return hash ^ (hash >> 32);
}

/// Far more than rounding can move a difference, in the function as written or in the planner's rearrangement of it.
double slackAt(double position, const Join::Band& band) {
    return 1e-13 * std::abs(position) + 1e-9 * (std::abs(band.low) + std::abs(band.high)) + 1e-9;
}

} // namespace

JoinIndex::JoinIndex(const Join& join) : m_join(&join), m_heads(16, noSeat) {
    for (const Join::Band& band : join.bands) {
        m_widths.push_back(std::max(band.high - band.low, 0.0) + 4 * slackAt(0, band));
    }
}

std::optional<quint64> JoinIndex::hashOfKeys(const Expression* Join::Key::* side, Evaluator& evaluator) const {
    evaluator.forget();
    quint64 hash = 1;
    for (const Join::Key& key : m_join->keys) {
        const Value value = evaluator.value(*(key.*side));
        const Type type = key.own->type;
        if (type == textType ? value.isMissing() : type == numberType && std::isnan(value.number())) {
            return std::nullopt;
        }
        // Adding zero turns -0 into 0, which it equals.
        hash = mixed(hash, type == textType     ? std::hash<std::string_view>()(value.text())
                           : type == numberType ? std::bit_cast<quint64>(value.number() + 0.0)
                                                : quint64(value.truth()));
    }
    return hash;
}

qint64 JoinIndex::cellOf(double position, std::size_t band) const {
    return qint64(std::floor(std::clamp(position / m_widths[band], -1e18, 1e18)));
}

void JoinIndex::add(Seat seat, Evaluator& evaluator) {
    const auto keys = hashOfKeys(&Join::Key::own, evaluator);
    if (!keys) {
        return;
    }
    Entry entry{.hash = *keys, .isFiled = true};
    bool hasNaN = false;
    for (std::size_t band = 0; band < m_widths.size(); ++band) {
        const double position = evaluator.value(*m_join->bands[band].own).number();
        if (std::abs(position) <= farthestPosition) {
            entry.hash = mixed(entry.hash, quint64(cellOf(position, band)));
        } else if (std::isnan(position) && !m_join->admitsNaN) {
            hasNaN = true;
        } else {
            entry.isLoose = true;
        }
    }
    if (entry.isLoose) {
        entry.hash = mixed(*keys, quint64(looseCell));
        ++m_looseCount;
    } else if (hasNaN) {
        return;
    }
    m_entries.resize(std::max<std::size_t>(m_entries.size(), seat + 1));
    if (2 * m_entries.size() > m_heads.size()) {
        m_heads.assign(std::bit_ceil(4 * m_entries.size()), noSeat);
        for (Seat each = 0; each < m_entries.size(); ++each) {
            if (m_entries[each].isFiled) {
                file(each);
            }
        }
    }
    m_entries[seat] = entry;
    file(seat);
}

void JoinIndex::file(Seat seat) {
    Entry& entry = m_entries[seat];
    entry.previous = noSeat;
    entry.next = std::exchange(headOf(entry.hash), seat);
    if (entry.next != noSeat) {
        m_entries[entry.next].previous = seat;
    }
}

void JoinIndex::remove(Seat seat) {
    if (seat >= m_entries.size() || !m_entries[seat].isFiled) {
        return;
    }
    const Entry entry = std::exchange(m_entries[seat], {});
    (entry.previous == noSeat ? headOf(entry.hash) : m_entries[entry.previous].next) = entry.next;
    if (entry.next != noSeat) {
        m_entries[entry.next].previous = entry.previous;
    }
    m_looseCount -= entry.isLoose ? 1 : 0;
}

void JoinIndex::prepare(Probe& probe, Evaluator& evaluator) const {
    const auto keys = hashOfKeys(&Join::Key::other, evaluator);
    if (!keys) {
        return;
    }
    probe.hashes.push_back(*keys);
    for (std::size_t at = 0; at < m_widths.size(); ++at) {
        const Join::Band& band = m_join->bands[at];
        const double position = evaluator.value(*band.other).number();
        if (std::isnan(position) && !m_join->admitsNaN) {
            probe.hashes.clear();
            continue;
        }
        if (std::isnan(position) || std::abs(position) > farthestPosition) {
            probe.isUseless = true;
            return;
        }
        const qint64 first = cellOf(position + band.low - slackAt(position, band), at);
        const qint64 last = cellOf(position + band.high + slackAt(position, band), at);
        if (last - first > 2) {
            probe.isUseless = true;
            return;
        }
        for (qsizetype count = probe.hashes.size(), each = 0; each < count; ++each) {
            const quint64 hash = probe.hashes[each];
            probe.hashes[each] = mixed(hash, quint64(first));
            for (qint64 cell = first + 1; cell <= last; ++cell) {
                probe.hashes.push_back(mixed(hash, quint64(cell)));
            }
        }
    }
    if (m_looseCount > 0) {
        probe.hashes.push_back(mixed(*keys, quint64(looseCell)));
    }
}

} // namespace lw::rules
