#include "core/lists/arrangement.h"

#include "core/base/mapped.h"
#include "core/base/parallel.h"
#include "core/base/tr.h"
#include "core/lists/spelled_values.h"

#include <QCollator>
#include <QDate>
#include <QVarLengthArray>

#include <bit>
#include <cmath>
#include <numeric>

namespace lw::lists {
namespace {

constexpr std::size_t rowsAtOnce = 4096;

/// Returns what the function makes of each row's values, which it gets one by one, beginning with `start`.
template <typename Key, typename Fold>
std::vector<Key> foldRows(const RowOrder& order, const Rows::Reader& read, const Key& start, const Progress& progress,
                          const Fold& fold) {
    std::vector<Key> keys(order.size(), start);
    parallelFor(order.size(), rowsAtOnce, progress.quiet(), [&](const Chunk& chunk) {
        std::size_t at = chunk.begin;
        const Rows::Visit visit = [&](const Value& value) { fold(keys[at], value); };
        for (; at < chunk.end; ++at) {
            read(order[at], visit);
        }
    });
    return keys;
}

/// Numbers the distinct keys in the order in which they first occur. A QHash takes several times as long on a million.
std::vector<quint32> numberDistinct(const std::vector<quint64>& hashes, std::vector<quint32>& firstPlaces) {
    constexpr quint32 empty = std::numeric_limits<quint32>::max();
    std::vector<quint32> table(std::bit_ceil(2 * hashes.size() + 1), empty);
    std::vector<quint32> numbers(hashes.size());
    for (std::size_t at = 0; at < hashes.size(); ++at) {
        std::size_t slot = hashes[at] & (table.size() - 1);
        while (table[slot] != empty && hashes[table[slot]] != hashes[at]) {
            slot = (slot + 1) & (table.size() - 1);
        }
        if (table[slot] == empty) {
            table[slot] = quint32(at);
            numbers[at] = quint32(firstPlaces.size());
            firstPlaces.push_back(quint32(at));
        } else {
            numbers[at] = numbers[table[slot]];
        }
    }
    return numbers;
}

quint64 hashOf(const Value& value) {
    constexpr std::size_t seed = 1;
    if (const auto* utf8 = std::get_if<std::string_view>(&value)) {
        return qHashBits(utf8->data(), utf8->size(), seed);
    }
    if (const auto* number = std::get_if<double>(&value)) {
        return qHashBits(number, sizeof *number, seed);
    }
    if (const auto* moment = std::get_if<Moment>(&value)) {
        return qHashBits(moment, sizeof *moment, seed);
    }
    const auto* view = std::get_if<QStringView>(&value);
    return qHash(view ? *view : QStringView(*std::get<const QString*>(value)), seed);
}

/// A row sorts by its first value: rows without one first, then numbers and times, and then texts.
struct SortKey {
    enum class Kind : quint8 { Nothing, Number, Text };

    Kind kind = Kind::Nothing;
    double value = 0;
    quint64 textHash = 0;
};

void takeFirstValue(SortKey& key, const Value& value) {
    // Longer whole numbers are ids, which a double would round.
    constexpr double mostExact = 9e15;
    if (key.kind != SortKey::Kind::Nothing) {
        return;
    }
    if (const auto* moment = std::get_if<Moment>(&value)) {
        key = {SortKey::Kind::Number, double(moment->milliseconds)};
    } else if (const auto number = numberIn(value); number && (!number->whole || std::abs(number->value) < mostExact)) {
        key = {SortKey::Kind::Number, number->value};
    } else {
        key = {SortKey::Kind::Text, 0, hashOf(value)};
    }
}

/// Gives each text its rank. Only the distinct ones are collated, since that is slow.
void rankTexts(std::vector<SortKey>& keys, const RowOrder& order, const Rows::Reader& read, const Progress& progress) {
    constexpr qsizetype collatedLetters = 200;
    // The C locale cannot collate, and would put R-10 before R-9.
    QCollator collator(QLocale().language() == QLocale::C ? QLocale(QLocale::English) : QLocale());
    collator.setNumericMode(true);
    std::vector<quint32> firstPlaces;
    const auto numbers = numberDistinct(mapped<std::vector<quint64>>(keys, &SortKey::textHash), firstPlaces);
    const auto collated = mapped<std::vector<QCollatorSortKey>>(firstPlaces, [&](quint32 place) {
        progress.checkpoint();
        QStringList texts;
        read(order[place], [&](const Value& value) { texts << textOf(value); });
        return collator.sortKey(texts.value(0).left(collatedLetters));
    });
    std::vector<quint32> sorted(collated.size());
    std::iota(sorted.begin(), sorted.end(), 0);
    std::ranges::stable_sort(sorted, [&](quint32 first, quint32 second) { return collated[first] < collated[second]; });
    std::vector<quint32> ranks(sorted.size());
    for (quint32 rank = 0; rank < sorted.size(); ++rank) {
        ranks[sorted[rank]] = rank;
    }
    for (std::size_t at = 0; at < keys.size(); ++at) {
        keys[at].value = keys[at].kind == SortKey::Kind::Text ? ranks[numbers[at]] : keys[at].value;
    }
}

void sortRows(RowOrder& order, const Rows::Reader& read, Qt::SortOrder direction, const Progress& progress) {
    std::vector<SortKey> keys = foldRows(order, read, SortKey(), progress, takeFirstValue);
    rankTexts(keys, order, read, progress);
    struct Entry {
        double value = 0;
        quint32 row = 0;
        int kind = 0;
    };
    const int sign = direction == Qt::AscendingOrder ? 1 : -1;
    std::vector<Entry> entries(order.size());
    std::ranges::transform(keys, order, entries.begin(), [sign](const SortKey& key, quint32 row) {
        return Entry{sign * key.value, row, sign * int(key.kind)};
    });
    std::ranges::stable_sort(entries, {}, [](const Entry& entry) { return std::pair(entry.kind, entry.value); });
    std::ranges::transform(entries, order.begin(), &Entry::row);
}

constexpr std::array<qint64, 6> unitLengths{31'536'000'000, 2'592'000'000, 86'400'000, 3'600'000, 60'000, 1000};

/// Returns the longest unit of which the rows' moments span at least three.
std::optional<TimeUnit> unitFor(const RowOrder& order, const Rows::Reader& read) {
    constexpr std::size_t sampled = 2000;
    std::vector<qint64> times;
    for (std::size_t at = 0; at < order.size(); at += order.size() / sampled + 1) {
        read(order[at], [&](const Value& value) {
            if (const auto* moment = std::get_if<Moment>(&value)) {
                times.push_back(moment->milliseconds);
            }
        });
    }
    if (times.empty()) {
        return std::nullopt;
    }
    const qint64 span = std::ranges::max(times) - std::ranges::min(times);
    const auto* unit = std::ranges::find_if(unitLengths, [&](qint64 length) { return span >= 3 * length; });
    return unit == unitLengths.end() ? TimeUnit::Second : TimeUnit(unit - unitLengths.begin());
}

/// Rounds a score down to its tenth, and a moment down to the start of its unit.
Value coarsened(const Value& value, bool isScore, TimeUnit unit) {
    if (const auto* score = std::get_if<double>(&value); score && isScore) {
        return std::min(std::floor(*score * 10 + 1e-9), 9.0) / 10;
    }
    const auto* moment = std::get_if<Moment>(&value);
    if (!moment) {
        return value;
    }
    const qint64 length = unitLengths.at(std::size_t(std::max(unit, TimeUnit::Day)));
    const auto units = qint64(std::floor(double(moment->milliseconds) / double(length)));
    if (unit >= TimeUnit::Day) {
        return Moment{units * length};
    }
    const QDate epoch(1970, 1, 1);
    const QDate day = epoch.addDays(units);
    return Moment{epoch.daysTo(QDate(day.year(), unit == TimeUnit::Year ? 1 : day.month(), 1)) * length};
}

/// Returns for each row a hash of its set of values, in which their order and repeats do not count.
std::vector<quint64> hashValues(const Arranged& arranged, const Rows::Reader& read, bool isScore,
                                const Progress& progress) {
    std::vector<quint64> hashes(arranged.order.size());
    parallelFor(hashes.size(), rowsAtOnce, progress.quiet(), [&](const Chunk& chunk) {
        QVarLengthArray<quint64, 8> own;
        const Rows::Visit visit = [&](const Value& value) {
            own.push_back(hashOf(coarsened(value, isScore, arranged.timeUnit)));
        };
        for (std::size_t at = chunk.begin; at < chunk.end; ++at) {
            own.clear();
            read(arranged.order[at], visit);
            std::ranges::sort(own);
            hashes[at] = std::accumulate(own.begin(), std::unique(own.begin(), own.end()), quint64(0));
        }
    });
    return hashes;
}

void groupRows(Arranged& arranged, const Rows::Reader& read, bool isScore, const Progress& progress) {
    const std::optional<TimeUnit> unit = unitFor(arranged.order, read);
    arranged.timeUnit = unit.value_or(TimeUnit::Day);
    arranged.isCoarse = isScore || unit;
    const std::vector<quint64> hashes = hashValues(arranged, read, isScore, progress);
    std::vector<quint32> firstPlaces;
    const std::vector<quint32> numbers = numberDistinct(hashes, firstPlaces);
    // Until the groups are in their order, each one's beginning holds its number.
    std::vector<Group>& groups = arranged.groups;
    groups.reserve(firstPlaces.size());
    for (const quint32 place : firstPlaces) {
        groups.push_back({.identity = hashes[place], .begin = numbers[place]});
    }
    std::ranges::for_each(numbers, [&](quint32 number) { ++groups[number].size; });
    if (!std::ranges::is_sorted(groups, std::greater(), &Group::size)) {
        std::ranges::stable_sort(groups, std::greater(), &Group::size);
    }
    std::vector<quint32>& cursors = firstPlaces;
    for (quint32 place = 0; Group & group : groups) {
        cursors[std::exchange(group.begin, place)] = place;
        place += group.size;
    }
    RowOrder grouped(arranged.order.size());
    for (std::size_t at = 0; at < numbers.size(); ++at) {
        grouped[cursors[numbers[at]]++] = arranged.order[at];
    }
    arranged.order = std::move(grouped);
}

} // namespace

Arranged arrange(const Rows& rows, const Arrangement& arrangement, const Progress& progress) {
    const QList<Column> columns = rows.columns();
    const auto placeOf = [&](const QString& key) { return key.isEmpty() ? -1 : findField(columns, key); };
    Selection selection = selectRows(rows, arrangement.filter, progress);
    Arranged arranged{
        .order = std::move(selection.rows), .groupColumn = placeOf(arrangement.groupKey), .notes = selection.notes};
    if (const int column = placeOf(arrangement.sortKey); column >= 0) {
        sortRows(arranged.order, rows.reader(column), arrangement.sortOrder, progress);
    }
    if (const int column = arranged.groupColumn; column >= 0) {
        groupRows(arranged, rows.reader(column), columns[column].kind == Column::Kind::Score, progress);
    }
    return arranged;
}

QStringList valuesOf(const Rows& rows, const Arranged& arranged, const Group& group) {
    // So many letters of 2024-03-25 14:30:59 name a unit.
    constexpr std::array<qsizetype, 6> letters{4, 7, 10, 16, 16, 19};

    QStringList texts;
    rows.reader(arranged.groupColumn)(arranged.order[group.begin], [&](const Value& exact) {
        const Value value = coarsened(exact, arranged.isCoarse, arranged.timeUnit);
        if (const auto* score = std::get_if<double>(&value); score && arranged.isCoarse) {
            texts << Tr::tr("%L1 to %L2").arg(*score, 0, 'f', 1).arg(*score + 0.1, 0, 'f', 1);
        } else {
            const bool isMoment = std::holds_alternative<Moment>(value);
            texts << textOf(value).left(isMoment ? letters.at(std::size_t(arranged.timeUnit)) : -1);
        }
    });
    texts.removeDuplicates();
    return texts;
}

} // namespace lw::lists
