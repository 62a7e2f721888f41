#include "core/analyses/requirements/import/baseline_import.h"
#include "core/analyses/requirements/import/item_import.h"

namespace lw::analyses {
namespace {

/// A file that has some of a source's specifications says nothing about the others.
bool isInOtherSpecification(const requirements::Item& item, const QSet<QString>& exported) {
    const QStringList own = item.valuesOf(requirements::ownFields::specification);
    return !own.isEmpty() && std::ranges::none_of(own, [&](const QString& name) { return exported.contains(name); });
}

/// Returns the names under which the project knows the specifications that the file has.
QSet<QString> specificationsOf(const ItemStore& store, const QSet<requirements::ItemKey>& listed) {
    QSet<QString> names;
    for (const requirements::ItemKey& key : listed) {
        const StoredItem* row = store.find(key);
        for (const QString& name : row ? row->item.valuesOf(requirements::ownFields::specification) : QStringList()) {
            names.insert(name);
        }
    }
    return names;
}

bool countsForItsSource(const StoredItem& row) {
    return !row.deleted && !row.item.isHeading() && !row.item.isRemoved();
}

} // namespace

void ItemImport::markRemoved(const StoredItem& old, ImportSummary& summary) {
    if (old.withheld || old.item.isRemoved()) {
        return;
    }
    if (countsForItsSource(old)) {
        summary.removedItems.push_back(old.item.key);
    }
    StoredItem row = old;
    const requirements::Field mark{requirements::ownFields::removed, requirements::ownFields::yes};
    row.item.fields << mark;
    if (row.asImported && !row.asImported->isRemoved()) {
        row.asImported->fields << mark;
    }
    row.earlier << versionReplaced(old, m_baseline);
    put(std::move(row));
}

void ItemImport::planAbsences(const Import& import, QSet<requirements::ItemKey> listed, ImportSummary& summary) {
    for (const QString& id : import.otherParts.ids) {
        if (!import.contents.deleted.contains(id)) {
            listed.insert({import.source, id});
        }
    }
    const QSet<QString> specifications =
        import.isComplete == true ? QSet<QString>() : specificationsOf(m_store, listed);
    std::vector<const StoredItem*> absent;
    // This counts the items that the file has, less those that it lacks.
    qsizetype balance = 0;
    for (const StoredItem& row : m_store.rows()) {
        const requirements::ItemKey& key = row.item.key;
        if (key.source != import.source) {
            continue;
        }
        const int counted = countsForItsSource(row) ? 1 : 0;
        if (listed.contains(key)) {
            balance += counted;
        } else if (import.contents.deleted.contains(key.id)) {
            balance += counted;
            markRemoved(row, summary);
        } else if (row.addedBy == store::addedByHand ||
                   (!specifications.isEmpty() && isInOtherSpecification(row.item, specifications))) {
            m_passedOver.insert(key);
            summary.absentItems += counted;
        } else {
            balance -= counted;
            absent.push_back(&row);
        }
    }
    // Files that come into one source together are the parts of one export, and the first speaks for all.
    const store::Baseline* last = m_store.baselines().lastOf(import.source);
    m_isFurtherPart = last && !import.batch.isEmpty() && last->batch == import.batch;
    if (m_isFurtherPart) {
        summary.isComplete = last->isComplete;
        summary.absentItems = 0;
        return;
    }
    summary.isComplete = import.isComplete.value_or(balance > 0 || !summary.isUpdate);
    if (import.isComplete == false && last && !last->checksum.isEmpty() && last->checksum == import.checksum) {
        m_retracted = last->id;
    }
    for (const StoredItem* row : absent) {
        if (summary.isComplete) {
            markRemoved(*row, summary);
        } else if (row->item.isRemoved() && !row->earlier.isEmpty() && row->earlier.last().replacedBy == m_retracted) {
            requirements::Item item = row->item;
            item.fields.removeAll(requirements::Field{requirements::ownFields::removed, requirements::ownFields::yes});
            plan(std::move(item), row, summary);
        } else {
            summary.absentItems += countsForItsSource(*row) ? 1 : 0;
        }
    }
}

/// A complete export gives the order. An extract only says where its new items belong.
void ItemImport::planPlaces(const Import& import, bool isComplete) {
    std::vector<const StoredItem*> rows;
    for (const StoredItem& row : m_store.rows()) {
        if (row.item.key.source == import.source) {
            rows.push_back(&row);
        }
    }
    std::ranges::stable_sort(rows, {}, &StoredItem::place);
    const QStringList before = mapped(rows, [](const StoredItem* row) { return row->item.key.id; });
    QStringList appended = before;
    for (StoredItem& row : m_rows) {
        if (!m_store.find(row.item.key)) {
            row.place = rows.empty() ? 0 : rows.back()->place;
            appended << row.item.key.id;
        }
    }
    QStringList inFile = mapped(import.contents.items, [](const requirements::Item& item) { return item.key.id; });
    inFile.removeIf([&](const QString& id) { return !itemAt({import.source, id}); });
    std::ranges::stable_sort(inFile, {}, [&](const QString& id) { return import.contents.places.value(id); });
    const QStringList order = isComplete ? woven(inFile, before, Start::First) : woven(before, inFile, Start::Last);
    if (order == appended) {
        return;
    }
    for (qsizetype at = 0; at < order.size(); ++at) {
        const requirements::ItemKey key{import.source, order[at]};
        if (!m_rowOf.contains(key) && m_store.find(key)->place != at) {
            put(*m_store.find(key));
        }
        if (m_rowOf.contains(key)) {
            m_rows[m_rowOf.value(key)].place = at;
        }
    }
}

} // namespace lw::analyses
