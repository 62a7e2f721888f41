#pragma once

#include "core/project/constraints/rules_setup.h"

namespace lw::project {

/// Whether the file's ending or first bytes say that it holds rules, patterns, functions or INFUSE's data.
bool isRulesFile(const QString& path);

/// Reads the files, and gives the edit that puts each where it belongs: texts in their editors, data and classes among
/// the inputs. Tables join the tables that are there; other data replaces the data. Throws Error.
Edit importRulesFiles(const QStringList& paths, const Progress& progress);

} // namespace lw::project
