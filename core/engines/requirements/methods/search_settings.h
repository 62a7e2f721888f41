#pragma once

#include "core/engines/requirements/methods/methods.h"

/// What the settings of a run, the same in a project and on the command line, mean to the engine.
namespace lw::requirements {

/// "top", "threshold", "exact".
Parameters searchParameters();
/// "from" and "to" (FIELD=VALUE), "earlier", "new", "item" (a label), "text" (typed, not in the set). Empty is not set.
Parameters scopeParameters();
/// "method", the parameters of the method that the settings choose, and the two lists above.
Parameters runParameters(const QVariantMap& settings);

Search searchOf(const QVariantMap& settings);
/// Without "to", every item is a candidate. "item" overrides "from". Throws Error if the settings pick no item.
Scope scopeOf(const ItemSet& items, const QVariantMap& settings);
/// Returns the sets that "from" and "to" choose, whatever else narrows the search. While "from" is set, items that were
/// removed upstream are in neither. Throws Error.
Scope setsOf(const ItemSet& items, const QVariantMap& settings);
/// The best of the scope's candidates for the setting "text".
std::vector<Pair> neighboursOfTypedText(const Ranking& ranking, const QVariantMap& settings);

} // namespace lw::requirements
