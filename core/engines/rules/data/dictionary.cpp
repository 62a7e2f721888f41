#include "core/engines/rules/data/dictionary.h"

#include "core/base/parallel.h"

namespace lw::rules {
namespace {

constexpr std::size_t keysPerBatch = 64;
constexpr std::size_t longestInlineKey = 11;
constexpr quint32 tailOfLongKey = ~quint32(0);

} // namespace

/// Cells::padding bytes must be readable from the start of the key.
inline Dictionary::Slot Dictionary::slotOf(std::string_view key) {
    const std::size_t size = key.size();
    if (size > longestInlineKey) {
        return {std::hash<std::string_view>()(key), tailOfLongKey, 0};
    }
    const auto [head, tail] = wordsOfShort(key);
    return {head, quint32(tail | size << 24), 0};
}

inline std::size_t Dictionary::homeOf(const Slot& slot) const {
    const quint64 mixed = (slot.head + slot.tail * 0xD6E8'FEB8'6659'FD93ULL) * 0x9E37'79B9'7F4A'7C15ULL;
    return ((mixed ^ mixed >> 32) * 0xD6E8'FEB8'6659'FD93ULL) >> m_shift;
}

/// Returns the place of the key, or the free place where it belongs. Without a column, the key is the one given.
inline std::size_t Dictionary::placeOf(const Slot& wanted, const DataColumn* column, std::size_t row,
                                       std::string_view key) const {
    for (std::size_t place = homeOf(wanted);; place = (place + 1) & (m_slots.size() - 1)) {
        const Slot& slot = m_slots[place];
        if (slot.code == noCode) {
            return place;
        }
        if (slot.head == wanted.head && slot.tail == wanted.tail) {
            KeyScratch own;
            KeyScratch other;
            if (slot.tail != tailOfLongKey ||
                m_column.key(m_firstRows[slot.code], m_type, own) == (column ? column->key(row, m_type, other) : key)) {
                return place;
            }
        }
    }
}

/// Calls take(row, slot) for each row that has a key. The places of a whole batch are fetched beforehand, so that the
/// waits for memory overlap.
void Dictionary::inBatches(const DataColumn& column, std::size_t begin, std::size_t end, const auto& take) const {
    std::array<Slot, keysPerBatch> batch;
    std::array<std::size_t, keysPerBatch> rows{};
    KeyScratch scratch{};
    const Cells& cells = column.cells();
    for (; begin < end; begin += keysPerBatch) {
        std::size_t count = 0;
        for (std::size_t row = begin; row < std::min(begin + keysPerBatch, end); ++row) {
            rows[count] = row;
            count += cells.isMissing(row) ? 0 : 1;
        }
        for (std::size_t at = 0; at < count; ++at) {
            const std::string_view key =
                m_type == KeyType::Text ? cells.textOrEmpty(rows[at]) : column.key(rows[at], m_type, scratch);
            batch[at] = key.data() ? slotOf(key) : Slot();
            __builtin_prefetch(&m_slots[homeOf(batch[at])]);
        }
        for (std::size_t at = 0; at < count; ++at) {
            if (batch[at].code != noCode) {
                take(rows[at], batch[at]);
            }
        }
    }
}

Dictionary::Dictionary(const DataColumn& column, KeyType type, int threads)
    : m_column(column), m_type(type), m_threads(threads), m_codes(column.size()) {
    makeRoom(keysPerBatch);
    std::fill_n(m_codes.data(), m_codes.size(), noCode);
    inBatches(column, 0, column.size(), [&](std::size_t row, const Slot& wanted) {
        Slot& slot = m_slots[placeOf(wanted, &column, row, {})];
        if (slot.code != noCode) {
            m_codes[row] = slot.code;
            return;
        }
        slot = {wanted.head, wanted.tail, quint32(size())};
        m_codes[row] = slot.code;
        m_firstRows.push_back(quint32(row));
        if (3 * size() > 2 * m_slots.size()) {
            // Where nearly all keys have been new for long, the rest will be too.
            const bool isNearlyUnique = row > rowsPerChunk && 50 * size() > 49 * row;
            makeRoom(isNearlyUnique ? std::max(column.size(), 2 * size()) : 2 * size());
        }
    });
}

void Dictionary::makeRoom(std::size_t keys) {
    const std::size_t count = std::bit_ceil(keys + keys / 4);
    const std::vector<Slot> old = std::exchange(m_slots, {});
    reserveLarge(m_slots, count);
    m_slots.resize(count);
    m_shift = 64 - std::countr_zero(count);
    for (const Slot& slot : old) {
        if (slot.code != noCode) {
            std::size_t place = homeOf(slot);
            while (m_slots[place].code != noCode) {
                place = (place + 1) & (count - 1);
            }
            m_slots[place] = slot;
        }
    }
}

quint32 Dictionary::find(std::string_view key) const {
    std::array<char, Cells::padding> padded{};
    const std::string_view readable =
        key.size() > longestInlineKey ? key : std::string_view(padded.data(), key.copy(padded.data(), key.size()));
    return key.data() ? m_slots[placeOf(slotOf(readable), nullptr, 0, key)].code : noCode;
}

UnsetArray<quint32> Dictionary::codesOf(const DataColumn& other) const {
    UnsetArray<quint32> codes(other.size());
    parallelFor(other.size(), rowsPerChunk, Progress(m_threads), [&](const Chunk& chunk) {
        std::fill(codes.data() + chunk.begin, codes.data() + chunk.end, noCode);
        inBatches(other, chunk.begin, chunk.end, [&](std::size_t row, const Slot& wanted) {
            codes[row] = m_slots[placeOf(wanted, &other, row, {})].code;
        });
    });
    return codes;
}

} // namespace lw::rules
