#pragma once

#include "core/analyses/vocabulary.h"
#include "core/base/error.h"
#include "core/base/standing.h"
#include "core/base/tr.h"
#include "core/document/document.h"

#include <QSet>

namespace lw::analyses {

using document::Bar, document::Block, document::Cell, document::Column, document::Row, document::Tone;

/// Holds what every analysis needs to write its part of a report.
struct Brief {
    const ProjectState& state;
    /// A list of findings may have at most this many rows.
    qsizetype mostRows = 0;
    bool withSnomed = false;
    /// These say whether any analysis of the project reads SNOMED CT, and whether this one does.
    bool licensed = false;
    bool readsLicensed = false;

    bool hidesTerms() const { return licensed && !withSnomed; }
    /// Returns the text without anything that the report's readers may not see.
    QString quotable(const QString& text) const;
};

/// Holds what a result adds to the report, besides its analysis's decisions, inputs and settings.
struct Chapter {
    /// This sentence goes into the report's summary.
    QString result;
    QList<Block> blocks;
    /// The report opens with these sections, and ends with these blocks.
    QList<document::Section> opening;
    QList<Block> appendix;
    /// Each of these sentences gives a reason why findings are missing.
    QStringList gaps;
    /// The verdicts on these subjects are suspect.
    QSet<Subject> suspects;
    /// The run chose these values for settings that are not set.
    QVariantMap chosenSettings;

    void addFigures(const Row& figures) { blocks.append({.kind = Block::Kind::Figures, .rows = {figures}}); }
    void addWarnings(const QStringList& sentences);
    /// Adds the chart, without the series that no bar has. A chart whose bars are all empty is left out.
    void addChart(Block chart);
    /// Adds the table unless it is empty, and drops an empty last column. If it has fewer rows than `ofAll`, a line
    /// under the title says so.
    void addList(Block table, qsizetype ofAll);
};

/// Returns a count with its name. The tone is applied only if the count is not 0.
Cell figure(qint64 count, const QString& name, Tone tone = Tone::Plain);
/// Returns the figures of a review, as the window counts them. An analysis may have its own words for the two verdicts.
Row figuresOf(const ReviewCounts& counts, const QString& accepted = Tr::tr("Accepted"),
              const QString& rejected = Tr::tr("Rejected"));
Tone toneOf(Verdict verdict);
/// These two format numbers and times in the same way in every language.
QString scoreText(double score);
QString timeText(qint64 millisecondsSince1970);

} // namespace lw::analyses
