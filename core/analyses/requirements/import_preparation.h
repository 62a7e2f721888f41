#pragma once

#include "core/analyses/requirements/import_plan.h"
#include "core/analyses/requirements/similarity_run.h"

/// What the window's preview and the command line's import have in common.
namespace lw::analyses {

/// The counts that are not 0, as a line each for items, ids, decisions and links.
QStringList linesOf(const ImportSummary& summary);

/// Whether the file is a bare list of pairs while the settings compare two sets. The choices are the document's.
bool listsSoughtLinks(const Parameters& choices, const QVariantMap& mapping, const QVariantMap& settings);
/// Such a list holds the links between the sets, and must merge no clusters: gives them the run's type and direction.
void takeAsSought(std::vector<requirements::LinkRecord>& links, const SimilarityRun& run, const QVariantMap& settings);

} // namespace lw::analyses
