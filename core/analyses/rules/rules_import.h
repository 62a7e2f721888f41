#pragma once

#include "core/analyses/rules/rules_setup.h"

namespace lw::analyses {

/// Whether the file's ending or first bytes say that it holds rules, patterns, functions or INFUSE's data.
bool isRulesFile(const QString& path);

struct RulesImport {
    /// Puts each file where it belongs: texts in their editors, data and classes among the inputs. Tables join the
    /// tables that are there; other data replaces the data.
    store::Edit edit;
    /// Whose texts it replaces: those of files if it brings data or classes, and else those that are being edited.
    RecordSource source = RecordSource::Files;
    /// If it brings tables, all the data files that there will be.
    QStringList tables;
};

/// Each takes the place of those with its role, but that tables join the tables that are there.
store::Edit addRulesInputs(const QList<store::Input>& added);

/// Reads the files. Throws Error.
RulesImport importRulesFiles(const QStringList& paths, const QList<store::Input>& present, RecordSource edited,
                             const Progress& progress);

} // namespace lw::analyses
