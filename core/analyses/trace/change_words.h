#pragma once

#include "core/analyses/trace/labelling.h"

/// How the changes between two graphs read to a person.
namespace lw::analyses {

QString changeText(graphs::Change change);
/// Returns a text such as "Moved, edited".
QString changeText(graphs::ChangeSet changes);
/// Returns the name of a module, or words for the empty one.
QString moduleText(const QString& module);
/// Returns a text such as "shop → shop.cart".
QString moveText(const QString& from, const QString& to);

/// Says what became of the nodes. The limits begin with the largest moves and the attributes that were edited most.
Answer answerOnChanges(const graphs::Changes& changes);

/// Returns a table with the columns kind, change, attribute, from, to and count. It has a row for each change, each
/// move and each edited attribute.
io::TableView summaryTable(const graphs::ChangeSummary& summary);

} // namespace lw::analyses
