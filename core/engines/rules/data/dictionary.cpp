#include "core/engines/rules/data/dictionary.h"

#include "core/base/parallel.h"

#include <cstring>

namespace lw::rules {
namespace {

constexpr std::size_t keysPerBatch = 64;
constexpr std::size_t longestInlineKey = 11;
constexpr quint32 tailOfLongKey = ~quint32(0);

template <typename Word>
quint64 wordAt(const char* bytes) {
    Word word = 0;
    std::memcpy(&word, bytes, sizeof word);
    return word;
}

} // namespace

/// The pieces of a short key may overlap. Together with its length, they still tell it from any other.
inline Dictionary::Slot Dictionary::slotOf(std::string_view key) {
    const std::size_t size = key.size();
    const char* const bytes = key.data();
    if (size > longestInlineKey) {
        return {std::hash<std::string_view>()(key), tailOfLongKey, 0};
    }
    const auto length = quint32(size) << 24;
    const auto byte = [&](std::size_t at) { return quint32(quint8(bytes[at])); };
    if (size >= 8) {
        return {wordAt<quint64>(bytes), length | byte(size - 3) << 16 | byte(size - 2) << 8 | byte(size - 1), 0};
    }
    if (size >= 4) {
        return {wordAt<quint32>(bytes) << 32 | wordAt<quint32>(bytes + size - 4), length, 0};
    }
    return {size == 0 ? 0 : byte(0) << 16 | byte(size / 2) << 8 | byte(size - 1), length, 0};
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

/// Calls take(row, slot), where an empty cell's slot has noCode. The places of a whole batch are fetched beforehand, so
/// that the waits for memory overlap.
void Dictionary::inBatches(const DataColumn& column, std::size_t begin, std::size_t end, const auto& take) const {
    std::array<Slot, keysPerBatch> batch;
    KeyScratch scratch;
    for (; begin < end; begin += keysPerBatch) {
        const std::size_t count = std::min(keysPerBatch, end - begin);
        for (std::size_t at = 0; at < count; ++at) {
            const std::string_view key =
                m_type == KeyType::Text ? column.text(begin + at) : column.key(begin + at, m_type, scratch);
            batch[at] = key.data() ? slotOf(key) : Slot();
            __builtin_prefetch(&m_slots[homeOf(batch[at])]);
        }
        for (std::size_t at = 0; at < count; ++at) {
            take(begin + at, batch[at]);
        }
    }
}

Dictionary::Dictionary(const DataColumn& column, KeyType type, int threads)
    : m_column(column), m_type(type), m_threads(threads), m_codes(column.size()) {
    makeRoom(keysPerBatch);
    inBatches(column, 0, column.size(), [&](std::size_t row, const Slot& wanted) {
        if (wanted.code == noCode) {
            m_codes[row] = noCode;
            return;
        }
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
    return key.data() ? m_slots[placeOf(slotOf(key), nullptr, 0, key)].code : noCode;
}

UnsetArray<quint32> Dictionary::codesOf(const DataColumn& other) const {
    UnsetArray<quint32> codes(other.size());
    parallelFor(other.size(), rowsPerChunk, Progress(m_threads), [&](const Chunk& chunk) {
        inBatches(other, chunk.begin, chunk.end, [&](std::size_t row, const Slot& wanted) {
            codes[row] = wanted.code == noCode ? noCode : m_slots[placeOf(wanted, &other, row, {})].code;
        });
    });
    return codes;
}

} // namespace lw::rules
