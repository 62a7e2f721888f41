#pragma once

#include "core/engines/rules/engine/windows.h"
#include "core/engines/rules/language/evaluator.h"

namespace lw::rules {

/// Finds the members that a join lets through. A member is filed under a hash of its keys and of its cell in a grid
/// whose cells are as wide as the bands, so a probe has to look in two cells on each axis. One whose place on the grid
/// is of no use, such as infinity, is filed as loose, and every probe finds it.
class JoinIndex {
public:
    /// The hashes to look under.
    struct Probe {
        /// Look at every member instead.
        bool isUseless = false;
        QVarLengthArray<quint64, 32> hashes;
    };

    explicit JoinIndex(const Join& join);

    /// The member must be bound in the evaluator.
    void add(Seat seat, Evaluator& evaluator);
    void remove(Seat seat);

    void prepare(Probe& probe, Evaluator& evaluator) const;

    /// Calls the function with each seat under the hash, until it gives true. Gives whether it did.
    template <typename Visit>
    bool any(quint64 hash, const Visit& visit) const {
        for (Seat seat = m_heads[hash & (m_heads.size() - 1)]; seat != noSeat; seat = m_entries[seat].next) {
            if (m_entries[seat].hash == hash && visit(seat)) {
                return true;
            }
        }
        return false;
    }

private:
    static constexpr Seat noSeat = ~Seat(0);

    struct Entry {
        quint64 hash = 0;
        Seat next = noSeat;
        Seat previous = noSeat;
        bool isFiled = false;
        bool isLoose = false;
    };

    std::optional<quint64> hashOfKeys(const Expression* Join::Key::* side, Evaluator& evaluator) const;
    qint64 cellOf(double position, std::size_t band) const;
    void file(Seat seat);
    Seat& headOf(quint64 hash) { return m_heads[hash & (m_heads.size() - 1)]; }

    const Join* m_join;
    std::vector<double> m_widths;
    std::vector<Entry> m_entries;
    std::vector<Seat> m_heads;
    std::size_t m_looseCount = 0;
};

} // namespace lw::rules
