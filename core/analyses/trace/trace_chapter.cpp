#include "core/analyses/trace/labelling.h"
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
    Block table{.title = Tr::tr("Nodes and edges by change"), .columns = {{QString(), 1}}};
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

Block confidenceHistogram(const graphs::Links& links) {
    constexpr int bins = 10;
    Block chart{.kind = Block::Kind::Histogram, .title = Tr::tr("Nodes by confidence"), .series = labelSeries()};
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
                            {Tr::tr("Change"), 1},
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
    Block table{.title = Tr::tr("Nodes that changed"),
                .text = Tr::tr("Least certain first."),
                .columns = {{Tr::tr("Old version"), labelling.revision() ? 4 : 7},
                            {Tr::tr("New version"), labelling.revision() ? 12 : 7},
                            {Tr::tr("Change"), 5},
                            {Tr::tr("Verdict"), 4},
                            {Tr::tr("Confidence"), 4, Column::Style::Number}}};
    std::ranges::stable_sort(changed, {}, &graphs::Link::confidence);
    // In the order of Standing.
    const Row standings{{Tr::tr("Undecided")},
                        {Tr::tr("Accepted"), {}, Tone::Good},
                        {Tr::tr("Rejected"), {}, Tone::Bad},
                        {Tr::tr("Suspect"), {}, Tone::Warning}};
    for (const graphs::Link& link : changed | std::views::take(mostRows)) {
        const graphs::Pin ids = labelling.pinFor(link, Verdict::Undecided);
        Cell label = labelSeries()[int(link.label)];
        Cell later{ids.perturbed};
        Cell verdict = standings[int(labelling.standingOf(link))];
        if (const auto pin = labelling.suspectPinOf(link)) {
            verdict.detail = pin->original + " → " + pin->perturbed;
        }
        if (labelling.revision()) {
            label.text = versions::changeLabel(versions::changesOf(labelling.comparison(), link));
            later.detail = wordingChange(labelling.comparison(), link);
        }
        table.rows.append({{ids.original}, later, label, verdict, {scoreText(link.confidence())}});
    }
    return table;
}

} // namespace

Chapter Labelling::chapter(const Brief& brief) const {
    const graphs::Links& links = m_links;
    const graphs::LabelCounts byLabel = graphs::countLabels(links.nodes);
    const auto changed = filtered<std::vector<graphs::Link>>(links.nodes, [&](const graphs::Link& link) {
        return revision() ? !versions::changesOf(comparison(), link).contains(versions::ItemChange::Unchanged)
                          : link.label != graphs::Label::Matched;
    });

    Chapter chapter{.result = answer().headline};
    if (revision()) {
        chapter.blocks.append({.text = versions::changesInWords(comparison(), links)});
    }
    Row figures;
    for (const Cell& label : labelSeries()) {
        figures << figure(byLabel.at(std::size_t(figures.size())), label.text,
                          label.tone == Tone::Faint ? Tone::Plain : label.tone);
    }
    chapter.addFigures(figures << figuresOf(counts()));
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
    chapter.addChart(confidenceHistogram(links));
    chapter.addList(labelTable(links), 0);
    if (metrics()) {
        chapter.addList(metricsTable(*this), 0);
    }
    chapter.addList(changedNodeTable(*this, changed, brief.mostRows), std::ssize(changed));
    return chapter;
}

} // namespace lw::analyses
