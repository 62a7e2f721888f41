#include "core/analyses/trace/change_words.h"
#include "core/analyses/trace/link_words.h"
#include "core/base/passwords.h"
#include "core/engines/graphs/formats/export.h"
#include "core/engines/versions/item_changes.h"

namespace lw::analyses {

namespace {

using graphs::Kind;

/// In the order of graphs::Label.
Row labelSeries() {
    return {{Tr::tr("Matched"), {}, Tone::Faint},
            {Tr::tr("Modified"), {}, Tone::Warning},
            {Tr::tr("Removed"), {}, Tone::Bad},
            {Tr::tr("Added"), {}, Tone::Good}};
}

Block labelTable(const graphs::Links& links) {
    Block table{.title = Tr::tr("Nodes and edges by label"), .columns = {{QString(), 1}}};
    for (const Cell& label : labelSeries()) {
        table.columns.append({label.text, 1, Column::Style::Number});
    }
    for (const Kind kind : graphs::kinds) {
        table.rows.append({{kind == Kind::Node ? Tr::tr("Nodes") : Tr::tr("Edges")}});
        for (const qint64 count : graphs::countLabels(links[kind])) {
            table.rows.last().append({QString::number(count)});
        }
    }
    return table;
}

void addSummaries(Chapter& chapter, const graphs::ChangeSummary& summary, qsizetype mostRows) {
    constexpr auto number = Column::Style::Number;
    Block moves{.title = Tr::tr("Moves"),
                .columns = {{Tr::tr("From"), 4}, {Tr::tr("To"), 4}, {Tr::tr("Nodes"), 1, number}}};
    for (const auto& [from, to, count] : summary.moves | std::views::take(mostRows)) {
        moves.rows.append({{moduleText(from)}, {moduleText(to)}, {QString::number(count)}});
    }
    Block edits{.title = Tr::tr("Edited attributes"),
                .columns = {{Tr::tr("Attribute"), 4}, {Tr::tr("Kind"), 4}, {Tr::tr("Edited"), 1, number}}};
    for (const Kind kind : graphs::kinds) {
        for (const auto& [attribute, count] : summary.edits[kind] | std::views::take(mostRows)) {
            edits.rows.append(
                {{attribute}, {kind == Kind::Node ? Tr::tr("Nodes") : Tr::tr("Edges")}, {QString::number(count)}});
        }
    }
    chapter.addList(moves, std::ssize(summary.moves));
    chapter.addList(edits, std::ssize(summary.edits.nodes) + std::ssize(summary.edits.edges));
}

/// Requirements have a sentence on their changes, and their figures are those of the labels.
Row changeFigures(const Labelling& labelling, const graphs::ChangeCounts& counts) {
    Row figures;
    if (labelling.revision()) {
        const graphs::LabelCounts byLabel = graphs::countLabels(labelling.links().nodes);
        for (const Cell& label : labelSeries()) {
            figures << figure(byLabel.at(std::size_t(figures.size())), label.text,
                              label.tone == Tone::Faint ? Tone::Plain : label.tone);
        }
        return figures;
    }
    constexpr std::array tones{Tone::Plain,   Tone::Warning, Tone::Warning, Tone::Warning,
                               Tone::Warning, Tone::Bad,     Tone::Good};
    for (const graphs::Change change : graphs::allChanges) {
        if (const qint64 count = counts.at(std::size_t(change)); count > 0) {
            figures << figure(count, changeText(change), tones.at(std::size_t(change)));
        }
    }
    return figures;
}

Block confidenceHistogram(const graphs::Links& links, bool areChances) {
    constexpr int bins = 10;
    Block chart{.kind = Block::Kind::Histogram,
                .title = areChances ? Tr::tr("Nodes by confidence") : Tr::tr("Nodes by score"),
                .series = labelSeries()};
    for (int bin = 0; bin < bins; ++bin) {
        chart.bars.append({scoreText(double(bin) / bins), {0, 0, 0, 0}});
    }
    for (const graphs::Link& link : links.nodes) {
        ++chart.bars[std::clamp(int(link.confidence() * bins), 0, bins - 1)].counts[int(link.label)];
    }
    return chart;
}

Block metricsTable(const Labelling& labelling) {
    constexpr auto number = Column::Style::Number;
    Block table{.title = Tr::tr("Against the true links"),
                .text = graphs::headlineOf(*labelling.metrics(), *labelling.truth()),
                .columns = {{Tr::tr("Kind"), 1},
                            {Tr::tr("Label"), 1},
                            {Tr::tr("True links"), 1, number},
                            {Tr::tr("Precision"), 1, number},
                            {Tr::tr("Recall"), 1, number},
                            {Tr::tr("F1"), 1, number}}};
    for (const Kind kind : graphs::kinds) {
        for (const graphs::Label label : graphs::labels) {
            if (const graphs::LabelScore& score = labelling.metrics()->byLabel[kind].at(std::size_t(label));
                score.occurs()) {
                table.rows.append({{kind == Kind::Node ? Tr::tr("Nodes") : Tr::tr("Edges")},
                                   {labelSeries()[int(label)].text},
                                   {QString::number(score.expected)},
                                   {scoreText(score.precision())},
                                   {scoreText(score.recall())},
                                   {scoreText(score.f1())}});
            }
        }
    }
    return table;
}

/// An item's name, and its text if that was reworded, with what went and came marked.
QString wordingChange(const graphs::Comparison& comparison, const graphs::Link& node) {
    QStringList lines;
    for (const QString part : {"name", "text"}) {
        QString before;
        QString after;
        for (const TextPiece& piece : versions::differenceIn(comparison, part, node)) {
            before += piece.fate == TextPiece::Fate::Added ? QString() : piece.text;
            after += piece.fate == TextPiece::Fate::Removed ? QString() : piece.text;
        }
        // Marks within an address would hide that it has a password.
        if (lines.isEmpty() || (node.isPair() && before.simplified() != after.simplified())) {
            lines << markedUp(differenceOf(withoutPasswords(before), withoutPasswords(after)));
            lines.removeAll(QString());
        }
    }
    return lines.join(u'\n');
}

Block changedNodeTable(const Labelling& labelling, std::vector<graphs::Link> changed, qsizetype mostRows) {
    Block table{
        .title = Tr::tr("Nodes that changed"),
        .text = Tr::tr("The doubtful links come first, and then the largest changes."),
        .columns = {{Tr::tr("Old version"), labelling.revision() ? 4 : 7},
                    {Tr::tr("New version"), labelling.revision() ? 12 : 7},
                    {Tr::tr("Change"), 5},
                    {Tr::tr("Verdict"), 4},
                    {labelling.givesChances() ? Tr::tr("Confidence") : Tr::tr("Score"), 4, Column::Style::Number}}};
    std::ranges::stable_sort(changed, {},
                             [&](const graphs::Link& link) { return rankOf(labelling, Kind::Node, link); });
    // In the order of Standing.
    const Row standings{{Tr::tr("Undecided")},
                        {Tr::tr("Accepted"), {}, Tone::Good},
                        {Tr::tr("Rejected"), {}, Tone::Bad},
                        {Tr::tr("Suspect"), {}, Tone::Warning}};
    for (const graphs::Link& link : changed | std::views::take(mostRows)) {
        const graphs::Pin ids = labelling.pinFor(link, Verdict::Undecided);
        Cell label = labelSeries()[int(link.label)];
        label.text = outcomeOf(labelling, Kind::Node, link);
        Cell later{ids.perturbed};
        const Standing standing = labelling.standingOf(link);
        Cell verdict = standing == Standing::Open && labelling.isSure(link) ? Cell() : standings[int(standing)];
        if (const auto pin = labelling.suspectPinOf(link)) {
            verdict.detail = pin->original + " → " + pin->perturbed;
        }
        if (labelling.revision()) {
            later.detail = wordingChange(labelling.comparison(), link);
        }
        table.rows.append({{ids.original}, later, label, verdict, {scoreText(link.confidence())}});
    }
    return table;
}

} // namespace

Chapter Labelling::chapter(const Brief& brief) const {
    const graphs::Links& links = m_links;
    const graphs::ChangeSummary byChange = m_changes.summary();
    const auto changed = filtered<std::vector<graphs::Link>>(
        links.nodes, [&](const graphs::Link& link) { return hasChanged(*this, Kind::Node, link); });

    Chapter chapter{.result = answer().headline};
    if (revision()) {
        chapter.blocks.append({.text = versions::changesInWords(comparison(), links)});
    }
    chapter.addFigures(changeFigures(*this, byChange.counts.nodes) << figuresOf(counts()));
    for (const graphs::Pin& pin : m_suspectPins) {
        chapter.suspects << subjectOf(pin);
    }
    if (const qsizetype suspect = chapter.suspects.size(); suspect > 0) {
        chapter.addWarnings({Tr::plural(
            "%Ln {decision is|decisions are} suspect and not applied, because the nodes have changed or gone.",
            suspect)});
    }
    if (const QString& caution = run()->matching.caution; !caution.isEmpty()) {
        chapter.addWarnings({caution});
    }
    if (const QStringList notes = m_run->source->notes + run()->matching.notes; !notes.isEmpty()) {
        chapter.blocks.append({.text = notes.join(u' ')});
    }
    addSummaries(chapter, byChange, brief.mostRows);
    chapter.addChart(confidenceHistogram(links, givesChances()));
    chapter.addList(labelTable(links), 0);
    if (metrics()) {
        chapter.addList(metricsTable(*this), 0);
    }
    chapter.addList(changedNodeTable(*this, changed, brief.mostRows), std::ssize(changed));
    return chapter;
}

} // namespace lw::analyses
