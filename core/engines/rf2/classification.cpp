#include "core/engines/rf2/classification.h"

#include "core/base/tr.h"

#include <algorithm>
#include <array>

namespace lw::rf2 {
namespace {

bool hasMarksOfChanges(const RowTable& table) {
    const auto isDelta = [](const RowFile& file) { return file.type == ReleaseType::Delta; };
    const auto isRemoval = [](const Row& row) { return !row.active && row.date == Date::None; };
    return std::ranges::any_of(table.files, isDelta) || std::ranges::any_of(table.rows, isRemoval);
}

/// Whether the rows repeat most of the published is-a rows. These never move, so an id does not make one a change.
bool restatesRelease(const RowTable& changes, const Release& previous, const Progress& progress) {
    std::size_t restated = 0;
    for (const Row& row : changes.rows) {
        progress.checkpoint();
        const auto saysTheSame = [&](RowIndex published) { return previous[published].member == row.member; };
        const bool statesParent = row.active && row.member.type == known::isA;
        restated += statesParent && std::ranges::any_of(previous.active.rowsOf(row.source), saysTheSame) ? 1 : 0;
    }
    const auto isParent = [&](RowIndex row) { return previous[row].member.type == known::isA; };
    return restated * 2 > std::size_t(std::ranges::count_if(previous.active.rows(), isParent));
}

bool lacksFileFor(const RowTable& side, const RowTable& other) {
    return std::ranges::any_of(std::array{false, true}, [&](bool concrete) {
        const auto isOfKind = [&](const Row& row) {
            return row.active && row.isInferred() && isConcrete(row.member.destination) == concrete;
        };
        return std::ranges::count(side.files, concrete, &RowFile::concrete) == 0 &&
               std::ranges::count(other.files, concrete, &RowFile::concrete) > 0 &&
               std::ranges::any_of(other.rows, isOfKind);
    });
}

bool predates(const RowTable& output, Date date) {
    return !output.rows.empty() &&
           std::ranges::all_of(output.rows, [&](const Row& row) { return row.date != Date::None && row.date < date; });
}

/// The SNOMED OWL Toolkit calls every row inferred, also one that bears the id of an additional row. An active one is
/// an addition that needs an id of its own, and an inactive one retires the additional row. Returns the latter.
std::vector<RowIndex> separateAdditionalIds(RowTable& changes, const Release& additional, const Release& previous) {
    std::vector<RowIndex> retiring;
    for (RowIndex at = 0; at < changes.rows.size(); ++at) {
        Row& row = changes.rows[at];
        const RowIndex published = row.isInferred() && row.id != Sctid::None ? previous.find(row.id) : noRow;
        if (published == noRow || previous[published].isInferred() || !row.hasTripleOf(previous[published])) {
            continue;
        }
        if (row.active) {
            row.id = Sctid::None;
            continue;
        }
        row.characteristic = previous[published].characteristic;
        if (previous[published].active && additional.find(row.id) == noRow) {
            retiring.push_back(at);
        }
    }
    return retiring;
}

/// Marks the published rows that the changes remove or move.
std::vector<bool> replacedRows(const RowTable& changes, const Release& previous, const Progress& progress) {
    std::vector<bool> replaced(previous.table.rows.size());
    for (const Row& row : changes.rows) {
        progress.checkpoint();
        if (!row.isInferred() || (row.active && row.id == Sctid::None)) {
            continue;
        }
        if (row.id == Sctid::None) {
            throw Error(changes.locationOf(row),
                        Tr::tr("This row removes a relationship but has no id. Give it the id of the published row."));
        }
        const RowIndex published = previous.find(row.id);
        if (published == noRow) {
            throw Error(changes.locationOf(row),
                        Tr::tr("Id %1 is not in the previous release. Use the release that the classifier ran on. For "
                               "an extension, also add the release that it is based on.")
                            .arg(toText(row.id)));
        }
        requireSameTriple(changes, row, previous[published]);
        replaced[published] = true;
    }
    return replaced;
}

void addUntouchedRows(RowTable& changes, const Release& previous, const Progress& progress) {
    const std::vector<bool> replaced = replacedRows(changes, previous, progress);
    changes.expect(previous.active.rows().size());
    for (const RowIndex published : previous.active.rows()) {
        progress.checkpoint();
        if (!replaced[published] && previous[published].isInferred()) {
            changes.rows.push_back(previous[published]);
            changes.rows.back().line = 0;
            changes.rows.back().isUntouched = true;
        }
    }
}

void chooseAdditionalRows(const Release& additional, const Release& previous, RowIndex offset,
                          std::vector<RowIndex>& chosen) {
    for (const RowIndex at : additional.snapshot) {
        const Row& row = additional[at];
        if (row.characteristic != known::additional) {
            continue;
        }
        if (const RowIndex published = previous.find(row.id); published != noRow) {
            requireSameTriple(additional.table, row, previous[published]);
        } else if (!hasValidCheckDigit(row.id)) {
            throw Error(additional.table.locationOf(row),
                        Tr::tr("The new id %1 has a wrong check digit.").arg(toText(row.id)));
        }
        chosen.push_back(offset + at);
    }
}

} // namespace

void requireSameTriple(const RowTable& table, const Row& row, const Row& published) {
    if (!row.hasTripleOf(published) || row.characteristic != published.characteristic) {
        throw Error(table.locationOf(row), Tr::tr("Id %1 was published with a different source, type, destination or "
                                                  "characteristic type. These must never change for an id.")
                                               .arg(toText(row.id)));
    }
}

Classification classify(RowTable output, OutputForm form, const Release& additional, const Release& previous,
                        const Progress& progress) {
    Classification result;
    result.form = form;
    result.table = std::move(output);
    RowTable& table = result.table;
    result.previousLacksFile = lacksFileFor(previous.table, table);
    std::vector<RowIndex> chosen;
    if (form == OutputForm::ChangesOnly) {
        chosen = separateAdditionalIds(table, additional, previous);
        result.ignoredRows = -std::ssize(chosen);
        result.suggestsOtherForm = restatesRelease(table, previous, progress);
        addUntouchedRows(table, previous, progress);
    } else {
        result.suggestsOtherForm = hasMarksOfChanges(table);
        result.lacksFile = lacksFileFor(table, previous.table);
        result.predatesPrevious = predates(table, previous.date);
    }

    for (RowIndex at = 0; at < table.rows.size(); ++at) {
        if (!table.rows[at].isInferred()) {
            ++result.ignoredRows;
        } else if (table.rows[at].active) {
            chosen.push_back(at);
        }
    }
    chooseAdditionalRows(additional, previous, RowIndex(table.rows.size()), chosen);
    table.append(additional.table);
    table.values.addAll(previous.table.values);
    result.index(chosen, progress);
    return result;
}

} // namespace lw::rf2
