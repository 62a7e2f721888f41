#include "core/engines/rules/data/profile.h"

#include "core/base/parallel.h"
#include "core/base/tr.h"
#include "core/engines/rules/data/dictionary.h"

#include <cmath>

namespace lw::rules {
namespace {

struct ProfiledColumn {
    const DataTable* table = nullptr;
    const DataColumn* column = nullptr;
    ColumnProfile* profile = nullptr;
    /// It is kept only for a unique column.
    std::unique_ptr<Dictionary> keys;
};

void profileRange(const DataColumn& column, ColumnProfile& profile) {
    const std::span<const double> values = profile.type == ColumnType::Time ? column.times() : column.numbers();
    std::optional<std::size_t> least;
    std::size_t greatest = 0;
    for (std::size_t row = 0; row < values.size(); ++row) {
        if (!std::isnan(values[row])) {
            greatest = !least || values[row] > values[greatest] ? row : greatest;
            least = !least || values[row] < values[*least] ? row : *least;
        }
    }
    if (least) {
        profile.range = {values[*least], values[greatest], toQString(column.text(*least)),
                         toQString(column.text(greatest))};
    }
}

void profileValues(ProfiledColumn& each) {
    const DataColumn& column = *each.column;
    ColumnProfile& profile = *each.profile;
    profile.type = column.type();
    auto keys = std::make_unique<Dictionary>(column, keyTypeOf(profile.type, profile.type), 1);
    profile.emptyRows = std::ranges::count(keys->codes(), Dictionary::noCode);
    profile.filledRows = qint64(column.size()) - profile.emptyRows;
    profile.distinctValues = qint64(keys->size());
    if (keys->size() <= ColumnProfile::mostListedValues) {
        for (quint32 code = 0; code < keys->size(); ++code) {
            profile.values.push_back(
                {toQString(column.text(keys->firstRows()[code])), std::ranges::count(keys->codes(), code)});
        }
        std::ranges::stable_sort(profile.values, std::greater(), &ColumnProfile::Frequency::rows);
    }
    if (profile.type == ColumnType::Number || profile.type == ColumnType::Time) {
        profileRange(column, profile);
    }
    each.keys = profile.isUnique() ? std::move(keys) : nullptr;
}

/// Returns the number of rows whose value the unique column lacks, or none as soon as those are too many.
std::optional<qint64> straysOf(const ProfiledColumn& from, const ProfiledColumn& unique) {
    const KeyType type = keyTypeOf(unique.profile->type, unique.profile->type);
    const qint64 allowed = from.profile->filledRows / 100;
    if (from.profile->filledRows == 0 || keyTypeOf(from.profile->type, from.profile->type) != type ||
        from.profile->distinctValues > unique.profile->distinctValues + allowed) {
        return std::nullopt;
    }
    qint64 strays = 0;
    KeyScratch scratch;
    for (std::size_t row = 0; row < from.column->size() && strays <= allowed; ++row) {
        const std::string_view key = from.column->key(row, type, scratch);
        strays += key.data() && unique.keys->find(key) == Dictionary::noCode ? 1 : 0;
    }
    return strays <= allowed ? std::optional(strays) : std::nullopt;
}

} // namespace

std::vector<TableProfile> profilesOf(const std::vector<SharedTable>& tables, const Progress& progress) {
    std::vector<TableProfile> profiles;
    profiles.reserve(tables.size());
    std::vector<ProfiledColumn> columns;
    for (const SharedTable& table : tables) {
        table->prepare(table->fields());
        TableProfile& profile = profiles.emplace_back(TableProfile{table->name(), qint64(table->rowCount())});
        profile.columns.reserve(std::size_t(table->fields().size()));
        for (const QString& field : table->fields()) {
            columns.push_back(
                {table.get(), &table->column(field), &profile.columns.emplace_back(ColumnProfile{field})});
        }
    }
    progress.begin(Tr::tr("Looking at the columns"), 2 * std::ssize(columns));
    parallelFor(columns.size(), 1, progress, [&](const Chunk& chunk) { profileValues(columns[chunk.begin]); });
    parallelFor(columns.size(), 1, progress, [&](const Chunk& chunk) {
        const ProfiledColumn& from = columns[chunk.begin];
        for (const ProfiledColumn& other : columns) {
            if (const auto strays = other.keys && other.table != from.table ? straysOf(from, other) : std::nullopt) {
                from.profile->references.push_back({other.table->name(), other.profile->field, *strays});
            }
        }
    });
    return profiles;
}

} // namespace lw::rules
