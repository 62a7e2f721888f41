#pragma once

#include "core/base/parameter.h"
#include "core/engines/graphs/links.h"
#include "core/engines/graphs/simrank/simrank.h"

namespace lw::graphs {

/// A row of the table of methods.
struct Method {
    QString key;
    QString label;
    /// Its own settings, among them the two thresholds with its defaults for them.
    Parameters parameters;
    std::function<Matching(const SharedComparison&, const Guidance&, const QVariantMap& settings, const Progress&)> run;
    /// Whether it takes notice of the guidance's suggestions.
    bool usesCandidates = true;
};

/// The first is the default.
const std::vector<Method>& methods();
Parameter methodParameter();
/// The method that the settings name.
const Method& methodOf(const QVariantMap& settings);

Thresholds thresholdsOf(const QVariantMap& settings);

Parameter undirectedParameter();
/// That, and how ids are used.
Parameters comparisonParameters();
/// The rules on attributes. Each is a list of texts such as NAME or NAME=VALUE; "node:" or "edge:" may go before a
/// name.
Parameters attributeParameters();
/// Throws Error at a rule that cannot be read.
ComparisonSettings comparisonSettingsOf(const QVariantMap& settings);

Parameters simRankParameters();
SimRankSettings simRankSettingsOf(const QVariantMap& settings);

/// Every parameter that bears on a run with these settings.
Parameters runParameters(const QVariantMap& settings);

} // namespace lw::graphs
