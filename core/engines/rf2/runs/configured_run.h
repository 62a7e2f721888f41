#pragma once

#include "core/engines/rf2/formats/run_configuration.h"
#include "core/engines/rf2/ids/ledger.h"
#include "core/engines/rf2/review.h"

#include <QVariantMap>

#include <functional>

namespace lw::rf2 {

/// A run in the three stages of termMed's tool, which meet in a working file and so may be run together or apart.
struct ConfiguredRun {
    RunConfiguration configuration;
    /// -R: writes every current row to the working file, with the id that it inherits or "null".
    bool reconciles = false;
    /// -G: gives the working file its missing ids, and keeps it as it was under Reconcil_NAME.
    bool generatesIds = false;
    /// -C: writes Snapshot and Delta from the working file.
    bool consolidates = false;
    /// By the keys of settings.h. They fill in what the configuration has no element for, and override the rest.
    QVariantMap settings;
    /// If empty, that of the configuration.
    QString password;
    Review review;
};

/// How much a line that a stage says matters to the user.
enum class Importance : quint8 {
    Result,  ///< It sums up what the stage has done.
    Notable, ///< It must always be shown.
    Routine,
};
using Say = std::function<void(const QStringList&, Importance)>;

/// Checks all that the stages need before it starts the first. Each stage writes whole or not at all. What `say` is
/// told also goes to logs/log.txt beside the configuration. Throws Error.
void runStages(const ConfiguredRun& run, Ledger& ledger, const Say& say, const Progress& progress);

} // namespace lw::rf2
