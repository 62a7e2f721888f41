#include "core/engines/rf2/extension.h"
#include "core/engines/rf2/pin.h"

#include <algorithm>

namespace lw::rf2 {
namespace {

using UpgradeKind = UpgradeItem::Kind;

void addRetiredConcepts(const Extension& extension, const Terminology& terminology, const Row& row,
                        std::vector<UpgradeItem>& items) {
    for (const Sctid id : {row.source, row.member.type, row.member.destination}) {
        const ConceptState* state = terminology.find(id);
        if (state && !state->active && !extension.owns(state->module)) {
            items.push_back({.kind = UpgradeKind::RetiredConcept, .row = row, .retired = id});
        }
    }
}

/// The same triple in a role group with other members says something else, and is no duplicate.
void addDuplicate(const Extension& extension, const Release& previous, const Row& row,
                  std::vector<UpgradeItem>& items) {
    std::map<GroupNumber, GroupKey> keys;
    for (const RowIndex at : previous.active.rowsOf(row.source)) {
        const Row& twin = previous[at];
        if (twin.member != row.member || !twin.isInferred() || extension.owns(twin.module)) {
            continue;
        }
        if (twin.group != row.group && keys.empty()) {
            keys = groupKeys(previous, row.source);
        }
        if (twin.group == row.group || keys.at(twin.group) == keys.at(row.group)) {
            items.push_back({.kind = UpgradeKind::Duplicate, .row = row, .baseRow = at});
            return;
        }
    }
}

void addHiddenChanges(const Extension& extension, const Release& previous, std::vector<UpgradeItem>& items) {
    std::map<Sctid, RowIndex> latest;
    for (RowIndex at = 0; at < previous.table.rows.size(); ++at) {
        const Row& row = previous[at];
        if (row.date > extension.formerBaseDate && row.date < extension.published->date &&
            extension.isNewInBase(row.module, row.date) && extension.published->find(row.id) != noRow) {
            RowIndex& known = latest.try_emplace(row.id, at).first->second;
            known = previous[known].date < row.date ? at : known;
        }
    }
    for (const auto& [id, at] : latest) {
        if (const Row& standing = previous[previous.find(id)]; extension.owns(standing.module)) {
            items.push_back({.kind = UpgradeKind::HiddenChange, .row = standing, .baseRow = at});
        }
    }
}

} // namespace

std::vector<UpgradeItem> upgradeItems(const Extension& extension, const Release& previous,
                                      const Terminology& terminology, const Progress& progress) {
    std::vector<UpgradeItem> items;
    const Release& own = *extension.published;
    for (const RowIndex at : own.snapshot) {
        progress.checkpoint();
        const Row& row = own[at];
        const RowIndex standing = previous.find(row.id);
        if (const Row& latest = previous[standing]; !extension.owns(latest.module)) {
            if (extension.isNewInBase(latest.module, latest.date)) {
                items.push_back({.kind = UpgradeKind::Overtaken, .row = row, .baseRow = standing});
            }
        } else if (row.active) {
            addRetiredConcepts(extension, terminology, row, items);
            if (row.isInferred()) {
                addDuplicate(extension, previous, row, items);
            }
        }
    }
    if (extension.isUpgrade()) {
        addHiddenChanges(extension, previous, items);
    }
    std::ranges::stable_sort(items, {}, [](const UpgradeItem& each) { return std::pair(each.kind, each.row.source); });
    return items;
}

} // namespace lw::rf2
