#include "core/analyses/requirements/import/item_import.h"

#include "core/analyses/requirements/import/baseline_import.h"
#include "core/analyses/requirements/review/withheld_words.h"
#include "core/markup/marked_text.h"

namespace lw::analyses {
namespace {

/// Returns the file's items. If it gave them no texts, but one of its further columns is where the stored items got
/// theirs, that column gives the texts again. Otherwise they would never follow the file.
std::vector<requirements::Item> withStoredTextColumn(const ItemStore& store, const Import& import) {
    std::vector<requirements::Item> items = import.contents.items;
    QMap<QString, qsizetype> agreement;
    for (const requirements::Item& item : items) {
        if (!item.text.isEmpty()) {
            return items;
        }
        const StoredItem* old = store.find({import.source, item.key.id});
        for (const requirements::Field& field : item.fields) {
            if (old && field.value == old->item.text && !old->item.fields.contains(field)) {
                ++agreement[field.name];
            }
        }
    }
    if (agreement.isEmpty()) {
        return items;
    }
    const QString column = std::max_element(agreement.cbegin(), agreement.cend()).key();
    for (requirements::Item& item : items) {
        if (const auto field = std::ranges::find(item.fields, column, &requirements::Field::name);
            field != item.fields.end()) {
            item.text = field->value;
            item.fields.erase(field);
        }
    }
    return items;
}

/// The parts of an item that a file has a column or any value for. Of the others it says nothing, so they stay.
struct FileColumns : requirements::DeclaredParts {
    FileColumns(const requirements::DeclaredParts& declared, const std::vector<requirements::Item>& items)
        : DeclaredParts(declared) {
        for (const requirements::Item& item : items) {
            name |= !item.name.isEmpty();
            text |= !item.text.isEmpty();
            created |= item.createdAt.has_value();
            components |= !item.components.isEmpty();
            for (const requirements::Field& field : item.fields) {
                fields.insert(field.name);
            }
        }
    }

    requirements::Item completed(requirements::Item item, const requirements::Item& old, bool isStruckOut) const {
        // A file that only mentions an item, as the end of a link, has no wording for it.
        const bool worded = isStruckOut || !item.name.isEmpty() || !item.text.isEmpty();
        item.name = name && worded ? item.name : old.name;
        item.text = isStruckOut || (text && worded) ? item.text : old.text;
        item.createdAt = created ? item.createdAt : old.createdAt;
        item.components = components ? item.components : old.components;
        // ReqIF repeats the id as an attribute.
        item.fields.removeIf([&](const requirements::Field& field) {
            return field.value == item.key.id && field.name == u"ReqIF.ForeignID" && !old.fields.contains(field);
        });
        const bool gainsText = !item.text.isEmpty() && old.text.isEmpty();
        std::ranges::copy_if(old.fields, std::back_inserter(item.fields), [&](const requirements::Field& field) {
            const bool isOutdated = (worded && field.name == requirements::ownFields::removed) ||
                                    (gainsText && field.name == requirements::ownFields::heading);
            return !fields.contains(field.name) && !isOutdated;
        });
        if (std::ranges::is_permutation(item.fields, old.fields)) {
            item.fields = old.fields;
        }
        return item;
    }
};

/// The analyst's edit of a part stays unless the file has changed that very part since. Tells if an edit is replaced.
template <typename Part>
bool mergeEdit(Part& incoming, Part& imported, const Part& edited) {
    if (incoming == imported || incoming == edited) {
        incoming = edited;
        return false;
    }
    return std::exchange(imported, incoming) != edited;
}

/// The same for a name or text, which the file has not changed if it only reads without its markup now.
bool mergeWordingEdit(QString& incoming, QString& imported, const QString& edited) {
    if (edited != imported && markup::readsAs(imported, incoming)) {
        imported = incoming;
    }
    return mergeEdit(incoming, imported, edited);
}

/// The same for the further columns, each by itself.
bool mergeFieldEdits(requirements::Item& incoming, requirements::Item& imported, const requirements::Item& edited) {
    QStringList names = mapped(incoming.fields + imported.fields + edited.fields, &requirements::Field::name);
    names.removeDuplicates();
    bool replaced = false;
    QList<requirements::Field> merged;
    QList<requirements::Field> lastImported;
    for (const QString& name : std::as_const(names)) {
        const auto named = [&](QList<requirements::Field> fields) {
            fields.removeIf([&](const requirements::Field& field) { return field.name != name; });
            return fields;
        };
        QList<requirements::Field> values = named(incoming.fields);
        QList<requirements::Field> importedValues = named(imported.fields);
        replaced |= mergeEdit(values, importedValues, named(edited.fields));
        merged << values;
        lastImported << importedValues;
    }
    for (const auto& [fields, values] : {std::pair(&incoming.fields, merged), {&imported.fields, lastImported}}) {
        // The order in which an item has its fields is no change.
        const QList<requirements::Field> known =
            std::ranges::is_permutation(values, edited.fields) ? edited.fields : *fields;
        *fields = std::ranges::is_permutation(values, known) ? known : values;
    }
    return replaced;
}

bool hadText(const requirements::Item& item) {
    return !item.text.isEmpty() || item.isRemoved();
}

QString changedParts(const requirements::Item& old, const requirements::Item& item) {
    QStringList parts;
    for (const auto& [differs, part] :
         {std::pair(old.name != item.name, Tr::tr("name")), std::pair(old.text != item.text, Tr::tr("text")),
          std::pair(old.createdAt != item.createdAt, Tr::tr("date")),
          std::pair(old.components != item.components, Tr::tr("component"))}) {
        if (differs) {
            parts << part;
        }
    }
    for (const requirements::Field& field : old.fields + item.fields) {
        if (!old.fields.contains(field) || !item.fields.contains(field)) {
            parts << field.name;
        }
    }
    parts.removeDuplicates();
    return parts.join(", ");
}

} // namespace

ItemImport::ItemImport(const ProjectState& state, const Import& import, ImportSummary& summary,
                       const Progress& progress)
    : m_store(*state.items), m_baseline(idOfBaseline(m_store.baselines(), import)) {
    if (import.contents.items.empty()) {
        return;
    }
    progress.begin(Tr::tr("Comparing items"), std::ssize(import.contents.items));
    std::vector<requirements::Item> items = withStoredTextColumn(m_store, import);
    const FileColumns coverage(import.contents.declared, items);
    summary.isUpdate = m_store.sources().contains(import.source);
    QSet<requirements::ItemKey> listed;
    for (requirements::Item& item : items) {
        progress.advance();
        item.key.source = import.source;
        const StoredItem* old = m_store.find(item.key);
        const auto elsewhere = !old && summary.isUpdate ? keyElsewhere(item) : std::nullopt;
        listed.insert(elsewhere.value_or(item.key));
        if (elsewhere) {
            ++summary.unchangedItems;
            continue;
        }
        const bool isStruckOut = import.contents.struckOut.contains(item.key.id);
        // An item that has only ever had a name may have lost no more than a word of it.
        const bool isGone = isStruckOut && (item.name.isEmpty() || (old && hadText(old->item)));
        if (old) {
            summary.deletedItems += old->deleted ? 1 : 0;
            item = coverage.completed(std::move(item), old->item, isStruckOut);
        }
        if (isGone && !item.isRemoved()) {
            item.fields.append({requirements::ownFields::removed, requirements::ownFields::yes});
        }
        plan(std::move(item), old, summary);
    }
    planAbsences(import, std::move(listed), summary);
    planPlaces(import, (summary.isComplete && !m_isFurtherPart) || !summary.isUpdate);
}

/// An export of this very project names the items of all its sources, as "source:id" where an id is shared.
std::optional<requirements::ItemKey> ItemImport::keyElsewhere(const requirements::Item& item) const {
    const auto labelled = m_store.live()->findLabel(item.key.id);
    const requirements::Item* known = labelled ? &(*m_store.live())[*labelled] : nullptr;
    return known && known->name == item.name && known->text == item.text ? std::optional(known->key) : std::nullopt;
}

void ItemImport::put(StoredItem row) {
    m_rowOf.insert(row.item.key, m_rows.size());
    m_rows.push_back(std::move(row));
}

void ItemImport::plan(requirements::Item item, const StoredItem* old, ImportSummary& summary) {
    StoredItem row{.item = std::move(item), .deleted = old && old->deleted, .addedBy = m_baseline};
    if (old && old->withheld) {
        row.withheld = row.item.name.isEmpty() && row.item.text.isEmpty();
        row.asImported = row.withheld ? old->asImported : std::nullopt;
    } else if (old && old->asImported) {
        bool replaced = false;
        row.asImported = withWordsFrom(row.item, *old->asImported);
        replaced |= mergeWordingEdit(row.item.name, row.asImported->name, old->item.name);
        replaced |= mergeWordingEdit(row.item.text, row.asImported->text, old->item.text);
        replaced |= mergeEdit(row.item.components, row.asImported->components, old->item.components);
        replaced |= mergeEdit(row.item.createdAt, row.asImported->createdAt, old->item.createdAt);
        replaced |= mergeFieldEdits(row.item, *row.asImported, old->item);
        summary.replacedEdits += replaced ? 1 : 0;
    }
    const int counted = row.item.isHeading() ? 0 : 1;
    if (old && old->item == row.item) {
        summary.unchangedItems += counted;
        return;
    }
    if (old) {
        row.place = old->place;
        row.addedBy = old->addedBy == store::addedByHand ? QString() : old->addedBy;
        row.earlier = old->earlier;
    }
    if (old && old->addedBy.isEmpty() && withoutOutline(row.item) == old->item) {
        summary.unchangedItems += counted;
        put(std::move(row));
        return;
    }
    if (old && !old->withheld) {
        row.earlier << versionReplaced(*old, m_baseline);
    }
    if (old && markup::readsAs(old->item.name, row.item.name) && markup::readsAs(old->item.text, row.item.text)) {
        m_madePlain.insert(row.item.key);
    }
    if (old && row.item.isRemoved() && !old->item.isRemoved()) {
        summary.removedItems.push_back(row.item.key);
        put(std::move(row));
        return;
    }
    (old ? summary.changedItems : summary.newItems) += counted;
    summary.changes.insert(row.item.key.id, old ? changedParts(old->item, row.item) : Tr::tr("new"));
    put(std::move(row));
}

const requirements::Item* ItemImport::itemAt(const requirements::ItemKey& key) const {
    if (const auto row = m_rowOf.constFind(key); row != m_rowOf.cend()) {
        return &m_rows[*row].item;
    }
    const StoredItem* stored = m_store.find(key);
    return stored ? &stored->item : nullptr;
}

} // namespace lw::analyses
