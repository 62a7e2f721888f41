#pragma once

#include "core/analyses/vocabulary.h"

/// Someone who deletes an item, or edits words out of it, expects that a colleague does not get those words. Importing
/// and merging still have to tell whether a file has changed what was edited, so a digest replaces each such part.
namespace lw::analyses {

/// Returns the row as a colleague may have it. A deleted item keeps only its key, and one digest of its name and text.
/// Of the versions that imports have replaced, each part that differs from the item's is withheld too.
StoredItem withoutDiscardedWords(StoredItem row);
/// Returns whether a digest stands in place of this part of an item.
bool isWithheld(const QString& part);
/// Returns an edit that takes all discarded words and all passwords out of the items and baselines.
Edit redactItems();

/// Returns the item without the passwords of the URLs in it.
requirements::Item maskedItem(requirements::Item item);
/// Returns the item with each withheld part filled in, if the known item has exactly those words.
requirements::Item withWordsFrom(const requirements::Item& known, requirements::Item item);

/// Returns the item as it was last imported, for showing or comparing. If its name or text is withheld, the edited one
/// is used.
requirements::Item lastImported(const StoredItem& row);

/// Finds withheld wordings among a file's items, whatever ids they have there.
class FileWordings {
public:
    /// The items must outlive this object.
    explicit FileWordings(const std::vector<requirements::Item>& items) : m_items(items) {}

    /// Returns lastImported(), with the withheld name and text filled in if the file has them.
    requirements::Item lastImportedOf(const StoredItem& row);

private:
    const requirements::Item* itemWith(const QString& digest);

    const std::vector<requirements::Item>& m_items;
    /// This index is filled when it is first needed.
    QHash<QString, const requirements::Item*> m_byDigest;
};

} // namespace lw::analyses
