#pragma once

#include "core/analyses/vocabulary.h"
#include "core/base/error.h"
#include "core/base/standing.h"
#include "core/base/tr.h"
#include "core/document/document.h"

#include <QSet>

namespace lw::analyses {

using document::Bar, document::Block, document::Cell, document::Column, document::Row, document::Tone;

/// What every analysis's part of a report is made from.
struct Brief {
    const ProjectState& state;
    /// The number of rows that a list of findings may have.
    qsizetype mostRows = 0;
    bool withSnomed = false;
    /// Whether any analysis of the project reads SNOMED CT, and whether this one does.
    bool licensed = false;
    bool readsLicensed = false;

    bool hidesTerms() const { return licensed && !withSnomed; }
    /// The text as the report's readers may see it.
    QString quotable(const QString& text) const;
};

/// What a result adds to the report, beside its analysis's decisions, inputs and settings.
struct Chapter {
    /// One sentence for the summary.
    QString result;
    QList<Block> blocks;
    /// A sentence on each reason why findings are missing.
    QStringList gaps;
    /// The subjects whose verdicts are suspect.
    QSet<Subject> suspects;
    /// The values that the run chose for settings that are not set.
    QVariantMap chosenSettings;

    void addFigures(const Row& figures) { blocks.append({.kind = Block::Kind::Figures, .rows = {figures}}); }
    void addWarnings(const QStringList& sentences);
    /// Leaves out a chart whose bars are all empty, and series that no bar has.
    void addChart(Block chart);
    /// Leaves out an empty list or last column. Says so under the title if it has only the first of so many rows.
    void addList(Block table, qsizetype ofAll);
};

/// A count with its name. It has its tone only if it is not 0.
Cell figure(qint64 count, const QString& name, Tone tone = Tone::Plain);
/// The figures of a review, as the window counts them. An analysis may have words of its own for the two verdicts.
Row figuresOf(const ReviewCounts& counts, const QString& accepted = Tr::tr("Accepted"),
              const QString& rejected = Tr::tr("Rejected"));
Tone toneOf(Verdict verdict);
/// Numbers and times are spelled alike in every language.
QString scoreText(double score);
QString timeText(qint64 millisecondsSince1970);

} // namespace lw::analyses
