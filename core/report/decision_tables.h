#pragma once

#include "core/analyses/registry/registry.h"

namespace lw::report {

using analyses::Brief, analyses::Chapter;
using document::Block, document::Cell, document::Column, document::Row, document::Tone;

/// The decisions that stand in one analysis, latest first.
QList<Block> decisionTables(const Brief& brief, const analyses::Redaction& redaction, const QString& analysis,
                            const QSet<store::Subject>& suspects, const Progress& progress);
/// How many decisions stand from each person, in each analysis.
Block authorsTable(const store::ProjectState& state);

} // namespace lw::report
