#pragma once

#include "core/base/progress.h"
#include "core/engines/requirements/item_set.h"

#include <span>

/// These functions write duplicates in the forms that take them back into a tracker. The writers throw Error.
namespace lw::requirements {

struct Duplicate {
    ItemIndex item{};
    ItemIndex kept{};

    bool operator==(const Duplicate&) const = default;
};

/// Returns one line that names both items with their titles. It has no control characters and no straight quotes.
QString sentenceOn(const ItemSet& items, const Duplicate& duplicate);
/// Returns the text without line breaks, and without characters that are invisible or steer a terminal.
QString asVisibleLine(QString text);

/// Returns the item's issue key, or an empty string if it has none.
QString jiraKeyOf(const Item& item);
/// Writes a CSV file with which Jira's importer links existing issues. Every item must have a key.
void writeJiraLinks(const QString& path, const ItemSet& items, std::span<const Duplicate> duplicates,
                    const Progress& progress);

/// Returns the address of the item's issue or, if it has a number and no address, its source followed by that number.
/// Returns an empty string for any other item.
QString gitHubIssueOf(const Item& item);
/// Writes a shell script that closes the duplicates with gh. Every item must be an issue.
void writeGhScript(const QString& path, const ItemSet& items, std::span<const Duplicate> duplicates,
                   const Progress& progress);

} // namespace lw::requirements
