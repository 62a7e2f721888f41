#pragma once

#include "core/analyses/requirements/import/item_import.h"

/// These functions work out what an import leaves behind besides items and decisions.
namespace lw::analyses {

/// Returns the switches "complete" and "partial", and the text "baseline".
Parameter completeParameter();
Parameter partialParameter();
Parameter baselineNameParameter();

/// Returns the id of the baseline that the import adds to these.
QString idOfBaseline(const store::Baselines& baselines, const Import& import);

/// Returns the baselines and listed links as they are after the import, and adds the removed links to the summary. If
/// the file has been imported before and changes nothing, no baseline is added.
store::SharedBaselines baselinesAfter(const ProjectState& state, const Import& import, const ItemImport& items,
                                      const LinkImport& links, const QString& author, ImportSummary& summary);

/// Returns the version of the row that the import of this baseline replaces.
store::EarlierVersion versionReplaced(const StoredItem& row, const QString& baseline);
/// Returns the item as it was read before format 3, without its section and the mark of a heading.
requirements::Item withoutOutline(requirements::Item item);

enum class Start : quint8 { First, Last };

/// Returns the first list, with each element that only the second has after its predecessor there. `start` says where
/// those go that come before any shared element.
QStringList woven(const QStringList& base, const QStringList& other, Start start);

} // namespace lw::analyses
