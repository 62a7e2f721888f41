#include "core/engines/rules/engine/windows.h"

#include <numeric>

namespace lw::rules {

Windows::Windows(const Program& program) : m_program(program), m_windows(program.patterns().size()) {
    std::vector<std::size_t> order(m_windows.size());
    std::iota(order.begin(), order.end(), 0);
    // INFUSE takes the first four characters for "pat_", and results depend on the order that this gives.
    std::ranges::stable_sort(order, std::less(),
                             [&](std::size_t at) { return program.patterns()[at].pattern->id.mid(4); });
    for (std::size_t rank = 0; rank < order.size(); ++rank) {
        m_windows[order[rank]].rank = int(rank);
    }
}

Changes Windows::admit(const std::vector<Arrival>& arrivals) {
    Changes changes;
    changes.list.reserve(8 * arrivals.size());
    changes.moments.reserve(4 * arrivals.size());
    changes.departed.reserve(4 * arrivals.size());
    for (const Arrival& arrival : arrivals) {
        m_latest = {.time = arrival.record->time, .line = arrival.record->line};
        // The rows of a table beside a stream come first, and have no time.
        const DataKind kind = m_program.specification().kind;
        switch (kind == DataKind::Stream && !m_latest.time ? DataKind::Tables : kind) {
        case DataKind::Stream:
            admitFresh(arrival, changes);
            break;
        case DataKind::Changes:
            admitChange(arrival, changes);
            break;
        case DataKind::Tables:
            changes.moments.resize(1);
            std::ranges::for_each(arrival.patterns, [&](int pattern) { add(pattern, arrival, changes); });
        }
    }
    return changes;
}

Changes Windows::expireUpTo(qint64 time) {
    Changes changes;
    expire({.time = time, .line = m_latest.line}, changes);
    return changes;
}

Changes Windows::drain() {
    constexpr qint64 day = 24 * 60 * 60 * 1000;
    Changes changes;
    expire({.time = m_latest.time.value_or(0) + day, .line = m_latest.line, .inDrain = true}, changes);
    return changes;
}

std::unordered_set<qint64> Windows::present() const {
    std::unordered_set<qint64> numbers;
    for (const Window& window : m_windows) {
        for (const auto& context : window.seats) {
            if (context) {
                numbers.insert(context->record->number);
            }
        }
    }
    return numbers;
}

void Windows::admitFresh(const Arrival& arrival, Changes& changes) {
    const std::size_t before = changes.moments.size();
    expire(m_latest, changes);
    // What expires at the record's own time belongs to its moment.
    if (changes.moments.size() == before || changes.moments.back() != m_latest) {
        changes.moments.push_back(m_latest);
    }
    for (const int index : arrival.patterns) {
        const Pattern& pattern = *m_program.patterns()[std::size_t(index)].pattern;
        Window& window = m_windows[std::size_t(index)];
        if (pattern.freshness == Pattern::Freshness::Time) {
            m_expiries.push({*m_latest.time + pattern.extent, window.rank, arrival.record->number, index,
                             add(index, arrival, changes)});
            continue;
        }
        if (qint64(window.queue.size()) == pattern.extent) {
            remove(index, window.queue.front(), changes);
            window.queue.pop_front();
        }
        window.queue.push_back(add(index, arrival, changes));
    }
}

void Windows::admitChange(const Arrival& arrival, Changes& changes) {
    changes.moments.push_back(m_latest);
    const Record& record = *arrival.record;
    for (const int pattern : arrival.patterns) {
        auto& byId = m_windows[std::size_t(pattern)].byId;
        if (const auto present = byId.find(record.id); present != byId.end() && record.edit != Record::Edit::Add) {
            remove(pattern, present->second, changes);
            byId.erase(present);
        }
        if (record.edit != Record::Edit::Delete && !byId.contains(record.id)) {
            byId.emplace(record.id, add(pattern, arrival, changes));
        }
    }
}

void Windows::expire(const Instant& now, Changes& changes) {
    std::optional<qint64> deadline;
    while (!m_expiries.empty() && m_expiries.top().deadline <= *now.time) {
        const Expiry expiry = m_expiries.top();
        m_expiries.pop();
        if (deadline != expiry.deadline) {
            deadline = expiry.deadline;
            changes.moments.push_back({.time = deadline, .line = now.line, .inDrain = now.inDrain});
        }
        remove(expiry.pattern, expiry.seat, changes);
    }
}

Seat Windows::add(int pattern, const Arrival& arrival, Changes& changes) {
    Window& window = m_windows[std::size_t(pattern)];
    if (window.vacant.empty()) {
        window.vacant.push_back(Seat(window.seats.size()));
        window.seats.emplace_back();
    }
    const Seat seat = window.vacant.back();
    window.vacant.pop_back();
    window.seats[seat] = arrival.context;
    changes.list.push_back({arrival.context.get(), pattern, seat, true, quint32(changes.moments.size() - 1)});
    return seat;
}

void Windows::remove(int pattern, Seat seat, Changes& changes) {
    Window& window = m_windows[std::size_t(pattern)];
    changes.list.push_back({window.seats[seat].get(), pattern, seat, false, quint32(changes.moments.size() - 1)});
    changes.departed.push_back(std::move(window.seats[seat]));
    window.vacant.push_back(seat);
}

} // namespace lw::rules
