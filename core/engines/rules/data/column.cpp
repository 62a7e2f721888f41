#include "core/engines/rules/data/column.h"

#include "core/base/parallel.h"
#include "core/engines/rules/data/dictionary.h"
#include "core/engines/rules/record.h"

#include <atomic>
#include <cmath>
#include <cstring>

namespace lw::rules {
namespace {

UnsetArray<double> valuesOfRows(std::size_t count, int threads, const auto& valueOf) {
    UnsetArray<double> values(count);
    parallelFor(count, rowsPerChunk, Progress(threads), [&](const Chunk& chunk) {
        for (std::size_t row = chunk.begin; row < chunk.end; ++row) {
            values[row] = valueOf(row);
        }
    });
    return values;
}

bool isMostlyReadable(std::span<const double> values) {
    qint64 lead = 0;
    for (const double value : values) {
        lead += int(!std::isnan(value)) - int(isUnreadable(value));
    }
    return lead >= 0;
}

/// Returns a value from each of some hundred stretches of the column, where the stretch has one.
std::vector<std::string_view> sampleOfValues(const Cells& cells) {
    constexpr std::size_t stretches = 256;
    const std::size_t step = cells.count / stretches + 1;
    std::vector<std::string_view> sample;
    for (std::size_t row = 0; row < cells.count; ++row) {
        if (!meansEmpty(cells[row])) {
            sample.push_back(cells[row]);
            row += step - 1 - row % step;
        }
    }
    return sample;
}

} // namespace

KeyType keyTypeOf(ColumnType first, ColumnType second) {
    const auto own = [](ColumnType type) {
        if (type == ColumnType::Number || type == ColumnType::Id) {
            return KeyType::Number;
        }
        return type == ColumnType::Time ? KeyType::Time : KeyType::Text;
    };
    if (first == ColumnType::Empty || second == ColumnType::Empty) {
        return own(first == ColumnType::Empty ? second : first);
    }
    return own(first) == own(second) ? own(first) : KeyType::Text;
}

DataColumn::DataColumn(ColumnCells cells, int threads) : m_cells(std::move(cells)), m_threads(threads) {}

DataColumn::~DataColumn() = default;

std::span<const double> DataColumn::numbers() const {
    std::call_once(m_numbers.made, [&] {
        m_numbers.form = valuesOfRows(size(), m_threads, [&](std::size_t row) { return numberIn(text(row)); });
    });
    return m_numbers.form.span();
}

std::span<const double> DataColumn::times() const {
    std::call_once(m_times.made, [&] {
        m_times.form = valuesOfRows(size(), m_threads, [&](std::size_t row) {
            // A respelt date has lost what is finer than a millisecond.
            const auto respelt = m_cells.written && text(row).data() ? fineTimeIn(text(row)) : std::nullopt;
            return respelt && respelt->nanoseconds == 0
                       ? FineTime{respelt->milliseconds, nanosecondsIn(writtenText(row))}.value()
                       : timeIn(text(row));
        });
    });
    return m_times.form.span();
}

ColumnType DataColumn::type() const {
    std::call_once(m_type.made, [&] { m_type.form = findType(); });
    return m_type.form;
}

bool DataColumn::mayHoldTimes() const {
    std::call_once(m_mayHoldTimes.made, [&] {
        const std::vector<std::string_view> sample = sampleOfValues(m_cells.plain);
        const auto counts = [](std::string_view each) {
            const double number = numberIn(each);
            return unitSince1970(number) > 0 || (number > 1900'00'00 && number < 2200'00'00 && parseTimestamp(each));
        };
        m_mayHoldTimes.form = 2 * std::ranges::count_if(sample, counts) > std::ssize(sample);
    });
    return m_mayHoldTimes.form;
}

ColumnType DataColumn::findType() const {
    // The sample only spares reading a column of plain text as numbers and as times.
    const std::vector<std::string_view> sample = sampleOfValues(m_cells.plain);
    if (sample.empty()) {
        return ColumnType::Empty;
    }
    const auto mayBe = [&](double (*read)(std::string_view)) {
        return 8 * std::ranges::count_if(sample, [&](std::string_view each) { return !std::isnan(read(each)); }) >=
               std::ssize(sample);
    };
    if (!mayBe(numberIn) || !isMostlyReadable(numbers())) {
        return mayBe(timeIn) && isMostlyReadable(times()) ? ColumnType::Time : ColumnType::Text;
    }
    std::atomic<bool> hasIds = false;
    parallelFor(size(), rowsPerChunk, Progress(m_threads), [&](const Chunk& chunk) {
        for (std::size_t row = chunk.begin; row < chunk.end; ++row) {
            if (isDigitsOfId(text(row))) {
                hasIds = true;
                return;
            }
        }
    });
    return hasIds ? ColumnType::Id : ColumnType::Number;
}

std::string_view DataColumn::key(std::size_t row, KeyType type, KeyScratch& scratch) const {
    if (type != KeyType::Time) {
        return type == KeyType::Text ? text(row) : numberKeyOf(text(row), scratch);
    }
    const double time = times()[row];
    if (std::isnan(time)) {
        return isUnreadable(time) ? text(row) : std::string_view();
    }
    // No text in UTF-8 has this byte.
    scratch[0] = '\xFF';
    std::memcpy(scratch.data() + 1, &time, sizeof time);
    return {scratch.data(), 1 + sizeof time};
}

const Dictionary& DataColumn::dictionary(KeyType type) const {
    auto& kept = m_dictionaries.at(std::size_t(type));
    std::call_once(kept.made, [&] { kept.form = std::make_shared<const Dictionary>(*this, type, m_threads); });
    return *kept.form;
}

} // namespace lw::rules
