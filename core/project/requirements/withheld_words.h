#pragma once

#include "core/project/requirements/item_store.h"

/// Whoever deletes an item, or edits words out of it, expects that a colleague does not get them. Importing and merging
/// still have to tell whether a file has changed what was edited, so a digest takes the place of each such part.
namespace lw::project {

/// The row as a colleague may have it. Of a deleted item, only the key is left.
StoredItem withoutDiscardedWords(StoredItem row);

/// The item with each of its withheld parts that the known item has word for word.
requirements::Item withWordsFrom(const requirements::Item& known, requirements::Item item);

/// What a file last said of the item, to be shown or compared. A withheld name or text is the edited one.
requirements::Item lastImported(const StoredItem& row);

/// The detail of a verdict on a finding, with ids alone if it quotes a title that its item no longer has.
QJsonObject withoutDiscardedTitles(QJsonObject detail, const ItemStore& items);

} // namespace lw::project
