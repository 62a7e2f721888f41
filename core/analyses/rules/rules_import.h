#pragma once

#include "core/analyses/analysis.h"
#include "core/analyses/rules/rules_setup.h"

namespace lw::analyses {

/// Whether the file's ending or first bytes say that it holds rules, patterns, functions or INFUSE's data.
bool isRulesFile(const QString& path);

/// All the data files that there would be after an import, if it brings tables. Throws Error.
QStringList tablesAfterImport(const QStringList& paths, const QList<Input>& present);

/// Puts each file where it belongs: texts in their editors, data and classes among the inputs. Tables join the tables
/// that are there, and other data replaces the data. The texts are those for files if data or classes come too, and
/// else those of the source that is being edited.
void importRulesFiles(const ImportRequest& request, Steps& steps);

} // namespace lw::analyses
