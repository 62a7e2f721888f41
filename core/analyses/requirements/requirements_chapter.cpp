#include "core/analyses/requirements/coverage/coverage.h"
#include "core/analyses/requirements/pair_queue.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>

namespace lw::analyses {

namespace {

using requirements::Pair;

Cell cellOfItem(const Brief& brief, requirements::ItemIndex item) {
    return itemCell(brief.state, (*brief.state.items->live())[item].key);
}

Block scoreHistogram(const SimilarityRun& run, const Review& review, double threshold) {
    constexpr int bins = 20;
    Block chart{.kind = Block::Kind::Histogram,
                .title = Tr::tr("Pairs by score"),
                .text = Tr::tr("Pairs that score at least the threshold of %1.").arg(scoreText(threshold)),
                .series = {{Tr::tr("Accepted"), {}, Tone::Good},
                           {Tr::tr("Rejected"), {}, Tone::Bad},
                           {Tr::tr("To review"), {}, Tone::Accent},
                           {Tr::tr("Settled by other decisions"), {}, Tone::Faint}}};
    const auto binOf = [](double score) {
        return std::clamp(int((score + requirements::scoreTolerance) * bins), 0, bins - 1);
    };
    const int first = binOf(threshold);
    for (int bin = first; bin < bins; ++bin) {
        chart.bars.append({bin % 2 == 0 || bin == first ? scoreText(double(bin) / bins) : QString(), {0, 0, 0, 0}});
    }
    if (first % 2 == 1 && first < bins / 2) {
        chart.bars.first().label.clear();
    }
    for (const Pair& pair : run.pairsFrom(threshold)) {
        // In the order of Standing.
        constexpr std::array seriesOfStanding{2, 0, 1, 2};
        const std::optional<Standing> standing = review.standingIn(*run.items(), pair, run.sought());
        const int series = standing ? seriesOfStanding.at(std::size_t(*standing)) : 3;
        ++chart.bars[std::max(binOf(pair.score.ranking) - first, 0)].counts[series];
    }
    return chart;
}

Block linkTypeChart(const Review& review) {
    QMap<QString, qint64> counts;
    for (const auto& decision : review.decisions()) {
        for (const Link& link : decision->pair ? decision->standingLinks() : QList<Link>()) {
            ++counts[link.type.label()];
        }
    }
    Block chart{
        .kind = Block::Kind::Bars, .title = Tr::tr("Links by type"), .series = {{Tr::tr("Links"), {}, Tone::Good}}};
    for (const auto& [label, count] : counts.asKeyValueRange()) {
        chart.bars.append({label, {count}});
    }
    constexpr qsizetype mostTypes = 20;
    std::ranges::stable_sort(chart.bars, std::greater(), &Bar::total);
    chart.bars = chart.bars.mid(0, mostTypes);
    return chart;
}

/// Those of several items, largest first.
std::vector<requirements::ClusterIndex> realClusters(const requirements::Clusters& clusters) {
    std::vector<requirements::ClusterIndex> found;
    for (std::size_t at = 0; at < clusters.count(); ++at) {
        if (clusters.members(requirements::ClusterIndex(at)).size() > 1) {
            found.push_back(requirements::ClusterIndex(at));
        }
    }
    std::ranges::stable_sort(found, std::greater(), [&](auto cluster) { return clusters.members(cluster).size(); });
    return found;
}

Block clusterTable(const Brief& brief, const Review& review, std::span<const requirements::ClusterIndex> clusters) {
    Block table{.title = Tr::tr("Clusters"),
                .text = Tr::tr("Items that were accepted as saying the same, largest group first."),
                .columns = {{Tr::tr("Items"), 1, Column::Style::Number}, {Tr::tr("Members"), 11}}};
    for (const requirements::ClusterIndex cluster :
         clusters.first(std::min(clusters.size(), std::size_t(brief.mostRows)))) {
        const auto members = review.clusters().members(cluster);
        QStringList lines;
        for (const requirements::ItemIndex member :
             members.first(std::min(members.size(), std::size_t(brief.mostRows)))) {
            const Cell item = cellOfItem(brief, member);
            lines << item.text + ": " + item.detail;
        }
        const qsizetype more = std::ssize(members) - lines.size();
        table.rows.append({{QString::number(members.size())},
                           {lines.join(u'\n'), more > 0 ? Tr::tr("and %1 more").arg(more) : QString()}});
    }
    return table;
}

Block openPairTable(const Brief& brief, const std::vector<Pair>& toReview) {
    Block table{
        .title = Tr::tr("Pairs to review"),
        .text = Tr::tr("Best first."),
        .columns = {{Tr::tr("Score"), 2, Column::Style::Number}, {Tr::tr("Item"), 11}, {Tr::tr("Candidate"), 11}}};
    for (const Pair& pair : toReview | std::views::take(brief.mostRows)) {
        table.rows.append({{scoreText(pair.score.ranking)}, cellOfItem(brief, pair.from), cellOfItem(brief, pair.to)});
    }
    return table;
}

} // namespace

Block sourcesTable(const ProjectState& state) {
    Block table{.title = Tr::tr("Sources"),
                .text = Tr::tr(
                    "The items are stored in the project. A source's checksum covers its items' ids, names and texts."),
                .columns = {{Tr::tr("Source"), 8},
                            {Tr::tr("Items"), 2, Column::Style::Number},
                            {Tr::tr("Edited"), 3, Column::Style::Number},
                            {Tr::tr("Checksum (BLAKE2b-256)"), 8, Column::Style::Code}}};
    QMap<QString, QMap<QString, const StoredItem*>> bySourceAndId;
    for (const StoredItem& row : state.items->rows()) {
        if (!row.deleted && !row.item.isHeading()) {
            bySourceAndId[row.item.key.source].insert(row.item.key.id, &row);
        }
    }
    for (const auto& [source, rows] : bySourceAndId.asKeyValueRange()) {
        QCryptographicHash hash(QCryptographicHash::Blake2b_256);
        qsizetype edited = 0;
        for (const StoredItem* row : std::as_const(rows)) {
            hash.addData(QJsonDocument(QJsonArray{row->item.key.id, row->item.name, row->item.text})
                             .toJson(QJsonDocument::Compact));
            edited += row->asImported ? 1 : 0;
        }
        table.rows.append({{source},
                           {QString::number(rows.size())},
                           {QString::number(edited)},
                           {QString::fromLatin1(hash.result().toHex())}});
    }
    return table;
}

Chapter PairQueue::chapter(const Brief& brief) const {
    if (!run) {
        return {.result = Tr::tr("There are no items.")};
    }
    const ReviewCounts all = counts();
    const std::vector<requirements::ClusterIndex> clusters = realClusters(review->clusters());
    const auto items = qint64(review->items()->size());
    Chapter chapter{.result = Tr::tr("Among %1, %2 and %3. %4")
                                  .arg(Tr::plural("%Ln {item|items}", items),
                                       Tr::plural("%Ln {pair was|pairs were} accepted", all.accepted),
                                       Tr::plural("%Ln {was|were} rejected", all.rejected),
                                       Tr::plural("There {is|are} %Ln {cluster|clusters}.", std::ssize(clusters))),
                    .chosenSettings = {{keys::threshold, threshold}}};
    for (const auto& decision : review->decisions()) {
        if (decision->isSuspect) {
            chapter.suspects << decision->entry->subject;
        }
    }
    chapter.addFigures(Row{figure(items, Tr::tr("Items"))} << figuresOf(all)
                                                           << figure(std::ssize(clusters), Tr::tr("Clusters")));
    if (const QString contradictions = contradictionsIn(*review); !contradictions.isEmpty()) {
        chapter.addWarnings({contradictions});
    }
    chapter.addWarnings(run->notes());
    chapter.addChart(scoreHistogram(*run, *review, threshold));
    chapter.addChart(linkTypeChart(*review));
    chapter.addList(clusterTable(brief, *review, clusters), std::ssize(clusters));
    if (isTracing()) {
        const Coverage coverage(sets, review);
        chapter.result.prepend(coverage.answer().headline + u' ');
        chapter.opening << coverageSection(coverage, brief);
        chapter.blocks << orphanBlocks(coverage, brief);
    } else {
        chapter.blocks << changeBlocks(brief, false) << fileBlocks(brief);
    }
    for (const Review::Excuse& excuse : review->excuses()) {
        if (excuse.decision->isSuspect) {
            chapter.suspects << excuse.decision->entry->subject;
        }
    }
    Chapter undecided;
    undecided.addList(openPairTable(brief, pairs(isToReview, Progress())), all.toReview());
    chapter.appendix = undecided.blocks;
    return chapter;
}

} // namespace lw::analyses
