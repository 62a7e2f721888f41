#pragma once

#include "core/analyses/registry/registry.h"

/// The review report: every analysis of a project, run afresh with its inputs, settings and decisions.
namespace lw::report {

using namespace document;

/// "title", "rows", "since", "with-snomed" and "run-java".
Parameters reportParameters();

struct ProjectReport {
    Document document;
    /// For each analysis that could not be run, why. Its section says so too, and still has its decisions.
    QStringList failures;
};

/// Throws Error if the project holds nothing.
ProjectReport reportOn(const store::ProjectState& project, const QVariantMap& options, const QString& author,
                       const Progress& progress);

enum class Format : quint8 { Html, Pdf };

/// By the name's ending; standard output gets HTML. Throws Error at another ending.
Format formatFor(const QString& path);

using analyses::Brief, analyses::Chapter;
using document::Block, document::Cell, document::Column, document::Row, document::Tone;

/// The decisions that stand in one analysis, latest first.
QList<Block> decisionTables(const Brief& brief, const analyses::Redaction& redaction, const QString& analysis,
                            const QSet<store::Subject>& suspects, const Progress& progress);
/// How many decisions stand from each person, in each analysis.
Block authorsTable(const store::ProjectState& state);
/// How often each two people agreed, on the subjects that both judged without having seen another's verdict.
Block agreementTable(const store::ProjectState& state);

} // namespace lw::report
