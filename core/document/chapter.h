#pragma once

#include "core/base/error.h"
#include "core/document/document.h"
#include "core/store/project_state.h"

#include <QSet>

namespace lw::document {

/// What every analysis's part of a report is made from.
struct Brief {
    const store::ProjectState& state;
    /// Of a list of findings.
    qsizetype mostRows = 0;
    bool withSnomed = false;
    /// Whether the project reads SNOMED CT, and whether its rules do from files.
    bool licensed = false;
    bool checksLicensedFiles = false;
    bool runsJava = false;
    Progress progress;

    bool hidesTerms() const { return licensed && !withSnomed; }
};

/// What a run of one analysis adds to its decisions, inputs and settings.
struct Chapter {
    /// One sentence for the summary.
    QString result;
    /// What still wants a verdict.
    qint64 open = 0;
    QList<Block> blocks;
    /// A sentence on each reason why findings are missing.
    QStringList gaps;
    /// Verdicts that were given on something that has changed since.
    QSet<store::Subject> stale;
    /// Values that the run chose for settings that are not set.
    QVariantMap chosenSettings;

    void addFigures(const Row& figures) { blocks.append({.kind = Block::Kind::Figures, .rows = {figures}}); }
    void addWarnings(const QStringList& sentences);
    /// Leaves out a chart whose bars are all empty, and series that no bar has.
    void addChart(Block chart);
    /// Leaves out an empty list or last column. Says so under the title if it has only the first of so many rows.
    void addList(Block table, qsizetype ofAll);
};

/// Its message without the folders of this computer, which are nothing to the reader.
QString quotedError(const Brief& brief, const Error& error);
/// A count with its name. It has its tone only if it is not 0.
Cell figure(qint64 count, const QString& name, Tone tone = Tone::Plain);
Tone toneOf(Verdict verdict);
/// Numbers and times are spelled alike in every language.
QString scoreText(double score);
QString timeText(qint64 millisecondsSince1970);

} // namespace lw::document

namespace lw::analyses {

/// Each throws Error.
document::Chapter requirementsChapter(const document::Brief& brief);
document::Chapter releaseChapter(const document::Brief& brief);
document::Chapter rulesChapter(const document::Brief& brief);
document::Chapter traceChapter(const document::Brief& brief);

/// The sources of the items, which lie in the project and not in files.
document::Block sourcesTable(const document::Brief& brief);
QList<document::Block> ruleTextBlocks(const store::ProjectState& state);
} // namespace lw::analyses

namespace lw::report {

/// The decisions that stand in one analysis, latest first.
QList<document::Block> decisionTables(const document::Brief& brief, const QString& analysis,
                                      const QSet<store::Subject>& stale);
/// How many decisions stand from each person, in each analysis.
document::Block authorsTable(const store::ProjectState& state);
/// An item's label, with its title as the detail.
document::Cell itemCell(const store::ProjectState& state, const QString& source, const QString& id);

} // namespace lw::report
