#pragma once

#include "core/engines/rules/engine/explanation.h"

/// Rich text for the pane that says why. Whatever comes from the user's files is escaped.
namespace lw::views {

/// The formula's parts, each indented under the part that it belongs to. The whole has passed or failed, a part is true
/// or false, and an aggregate has its value and the records behind it.
QString treeHtml(const rules::Explanation& explanation);

struct NamedRecord {
    QString variable;
    rules::RecordPointer record;
};

/// The records of each file side by side, with the fields in which they differ in bold, or in rows if they are many.
/// Those of the project's own data stand one under another, each headed by a link to "#" and its place in the list.
QString recordsHtml(const QList<NamedRecord>& records);

/// Returns a sentence that says what the finding does to its rule.
QString headingOf(const rules::RuleResult& rule, const rules::Finding& finding);
/// Returns the rule's description, the finding's group or unreadable value and, over patterns, when it began and ended.
QString circumstancesOf(const rules::Rule& rule, const rules::Finding& finding);

} // namespace lw::views
