#pragma once

#include "core/analyses/vocabulary.h"

/// Whoever deletes an item, or edits words out of it, expects that a colleague does not get them. Importing and merging
/// still have to tell whether a file has changed what was edited, so a digest takes the place of each such part.
namespace lw::analyses {

/// The row as a colleague may have it. Of a deleted item, the key is left, and one digest of its name and text.
StoredItem withoutDiscardedWords(StoredItem row);

/// The item without the passwords of the addresses in it.
requirements::Item maskedItem(requirements::Item item);
/// The item with each of its withheld parts that the known item has word for word.
requirements::Item withWordsFrom(const requirements::Item& known, requirements::Item item);

/// What a file last said of the item, to be shown or compared. A withheld name or text is the edited one.
requirements::Item lastImported(const StoredItem& row);

/// Finds withheld wordings among a file's items, whatever their ids are there.
class FileWordings {
public:
    /// The items must outlive it.
    explicit FileWordings(const std::vector<requirements::Item>& items) : m_items(items) {}

    /// lastImported(), with the withheld name and text if the file has them.
    requirements::Item lastImportedOf(const StoredItem& row);

private:
    const requirements::Item* itemWith(const QString& digest);

    const std::vector<requirements::Item>& m_items;
    /// Filled when it is first needed.
    QHash<QString, const requirements::Item*> m_byDigest;
};

} // namespace lw::analyses
