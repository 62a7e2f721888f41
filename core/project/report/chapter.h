#pragma once

#include "core/base/error.h"
#include "core/project/project_state.h"
#include "core/project/report/document.h"

#include <QSet>

namespace lw::report {

/// What every analysis's part of a report is made from.
struct Brief {
    const project::ProjectState& state;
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
    QSet<project::Subject> stale;
    /// Values that the run chose for settings that are not set.
    QVariantMap chosenSettings;

    void addFigures(const Row& figures) { blocks.append({.kind = Block::Kind::Figures, .rows = {figures}}); }
    void addWarnings(const QStringList& sentences);
    /// Leaves out a chart whose bars are all empty, and series that no bar has.
    void addChart(Block chart);
    /// Leaves out an empty list or last column. Says so under the title if it has only the first of so many rows.
    void addList(Block table, qsizetype ofAll);
};

/// Each throws Error.
Chapter requirementsChapter(const Brief& brief);
Chapter releaseChapter(const Brief& brief);
Chapter rulesChapter(const Brief& brief);
Chapter traceChapter(const Brief& brief);

/// The sources of the items, which lie in the project and not in files.
Block sourcesTable(const Brief& brief);
QList<Block> ruleTextBlocks(const project::ProjectState& state);
/// The decisions that stand in one analysis, latest first.
QList<Block> decisionTables(const Brief& brief, const QString& analysis, const QSet<project::Subject>& stale);
/// How many decisions stand from each person, in each analysis.
Block authorsTable(const project::ProjectState& state);
/// An item's label, with its title as the detail.
Cell itemCell(const project::ProjectState& state, const QString& source, const QString& id);

/// Its message without the folders of this computer, which are nothing to the reader.
QString quotedError(const Brief& brief, const Error& error);
/// A count with its name. It has its tone only if it is not 0.
Cell figure(qint64 count, const QString& name, Tone tone = Tone::Plain);
Tone toneOf(Verdict verdict);
/// Numbers and times are spelled alike in every language.
QString scoreText(double score);
QString timeText(qint64 millisecondsSince1970);

} // namespace lw::report
