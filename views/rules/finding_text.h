#pragma once

#include "core/engines/rules/engine/explanation.h"

/// Rich text for the pane that says why. Whatever comes from the user's files is escaped.
namespace lw::views {

/// The formula's parts, each with its truth and indented under the part that it belongs to.
QString treeHtml(const rules::Explanation& explanation);

struct NamedRecord {
    QString variable;
    rules::RecordPointer record;
};

/// The records side by side, with the fields in which they differ in bold. Those of the project's own data stand one
/// under another, each headed by a link to "#" and its place in the list.
QString recordsHtml(const QList<NamedRecord>& records);

/// When the finding began and ended.
QString whenText(const rules::Finding& finding);

} // namespace lw::views
