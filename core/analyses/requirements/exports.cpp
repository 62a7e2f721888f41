#include "core/analyses/requirements/baselines/baseline_exports.h"
#include "core/analyses/requirements/clusters/tracker_exports.h"
#include "core/analyses/requirements/coverage/pair_rows.h"
#include "core/analyses/requirements/pair_queue.h"
#include "core/analyses/requirements/review/keepers.h"

namespace lw::analyses {
namespace {

using LinkExport = requirements::Export;
using requirements::LinkRecord;

QString exportedLabel(const requirements::ItemSet& items, const requirements::ItemKey& key) {
    if (const auto index = items.find(key)) {
        return items.label(*index);
    }
    // Bare, the id of an absent item could be taken for another source's.
    const bool taken = std::ranges::any_of(items.sources(), [&](const QString& source) {
        return items.find({.source = source, .id = key.id}).has_value();
    });
    return taken ? key.source + u':' + key.id : key.id;
}

/// The verdict's links; an undecided pair has none, and is written as one all the same. Then the other links.
qsizetype recordCount(const LinkDecision& decision) {
    return std::max<qsizetype>(decision.detail.links.size(), 1) + decision.detail.others.size();
}

LinkRecord recordOf(const requirements::ItemSet& items, const LinkDecision& decision, qsizetype which) {
    const qsizetype other = which - (recordCount(decision) - decision.detail.others.size());
    const Link link =
        other >= 0 ? decision.detail.others[other] : decision.detail.links.value(which, {.ends = decision.ends});
    LinkRecord record{
        .from = exportedLabel(items, link.ends.from), .to = exportedLabel(items, link.ends.to), .type = link.type};
    if (other < 0) {
        record.verdict = decision.verdict();
        record.score = decision.detail.score;
        record.textScore = decision.detail.textScore;
        record.note = decision.entry->judgement.note;
        record.author = decision.decided->author;
        record.decidedAt = decision.decided->time;
        record.needsAnotherLook = decision.isSuspect;
    }
    return record;
}

/// Leaves out what says nothing, and with `acceptedOnly` all but the links that hold.
void addRecords(std::vector<LinkRecord>& records, const requirements::ItemSet& items, const LinkDecision& decision,
                bool acceptedOnly) {
    for (qsizetype which = 0; which < recordCount(decision); ++which) {
        const LinkRecord record = recordOf(items, decision, which);
        if (record.verdict == Verdict::Accepted ||
            (!acceptedOnly && (record.verdict == Verdict::Rejected || !record.note.isEmpty()))) {
            records.push_back(record);
        }
    }
}

LinkExport exportOf(LinkExport::Subject subject, const requirements::SharedItems& items,
                    std::vector<LinkRecord> records) {
    const auto shared = std::make_shared<const std::vector<LinkRecord>>(std::move(records));
    return {.subject = subject, .items = items, .linkCount = std::ssize(*shared), .link = [shared](qsizetype at) {
                return (*shared)[at];
            }};
}

/// The pairs, which are places in `items`, each with its verdict. An accepted pair is written as its links, in their
/// direction.
LinkExport exportOfPairs(const SharedReview& review, const requirements::SharedItems& items,
                         std::span<const requirements::Pair> pairs) {
    struct Row {
        requirements::Pair pair;
        const LinkDecision* decision = nullptr;
        qsizetype link = 0;
    };
    const auto rows = std::make_shared<std::vector<Row>>();
    for (const requirements::Pair& pair : pairs) {
        const LinkDecision* decision = review->on(*items, pair);
        for (qsizetype link = 0; link < (decision ? recordCount(*decision) : 1); ++link) {
            rows->push_back({.pair = pair, .decision = decision, .link = link});
        }
    }
    // The review is captured for the decisions that it owns.
    const auto recordAt = [rows, items, review](qsizetype at) {
        const auto& [pair, decision, link] = (*rows)[at];
        LinkRecord record = decision ? recordOf(*items, *decision, link) : LinkRecord{.verdict = Verdict::Undecided};
        if (record.verdict == Verdict::Undecided) {
            record.from = items->label(pair.from);
            record.to = items->label(pair.to);
        }
        record.score = pair.score.ranking;
        record.textScore = pair.score.text;
        return record;
    };
    return {.subject = LinkExport::Subject::Pairs,
            .items = items,
            .linkCount = std::ssize(*rows),
            .link = recordAt,
            .marksSuspects = true};
}

/// The clusters of several items, largest first, with the accepted links among their members.
LinkExport exportOfClusters(const SharedReview& review) {
    const requirements::Clusters& clusters = review->clusters();
    const auto isClustered = [&](requirements::ItemIndex item) {
        return clusters.members(clusters.clusterOf(item)).size() > 1;
    };
    std::vector<LinkRecord> records;
    for (const auto& decision : review->decisions()) {
        if (decision->pair && isClustered(decision->pair->first) && isClustered(decision->pair->second)) {
            addRecords(records, *review->items(), *decision, true);
        }
    }
    LinkExport result = exportOf(LinkExport::Subject::Clusters, review->items(), std::move(records));
    for (std::size_t at = 0; at < clusters.count(); ++at) {
        if (const auto members = clusters.members(requirements::ClusterIndex(at)); members.size() > 1) {
            result.clusters.emplace_back(members.begin(), members.end());
        }
    }
    std::ranges::stable_sort(result.clusters, std::greater(), [](const auto& members) { return members.size(); });
    const Keepers keepers(*review);
    result.kept = mapped<std::vector<requirements::ItemIndex>>(
        result.clusters, [&](const auto& members) { return keepers.among(members); });
    return result;
}

/// Returns the decisions whose pairs pass the filter. One with an end that is not in the project passes none.
QSet<const LinkDecision*> decisionsWhere(const Where& where, const SharedReview& review, const Progress& progress) {
    PairRows::Listing listing{.shape = PairRows::Shape::Decisions, .items = review->items()};
    for (const auto& decision : review->decisions()) {
        if (decision->pair) {
            listing.pairs.push_back(
                {decision->pair->first,
                 decision->pair->second,
                 {decision->detail.score.value_or(qQNaN()), decision->detail.textScore.value_or(qQNaN())}});
        }
    }
    return mapped<QSet<const LinkDecision*>>(
        pairsWhere(where, listing, review, progress),
        [&](const requirements::Pair& pair) { return review->on(pair.from, pair.to); });
}

Export linkExport(const QString& name, const QString& label, LinkExport::Subject subject,
                  std::function<LinkExport(const Where&, const Progress&)> gather) {
    Export result{.name = name,
                  .label = label,
                  .write =
                      [gather = std::move(gather)](const QString& path, const Where& where, const Progress& progress) {
                          requirements::writeExport(path, gather(where, progress), progress);
                      },
                  .takesFilter = subject != LinkExport::Subject::Clusters};
    for (const requirements::ExportFormat& format : requirements::exportFormats()) {
        if (format.subjects.contains(subject)) {
            result.types.append({format.label, format.suffix});
        }
    }
    return result;
}

} // namespace

LinkExport exportOfDecisions(const ProjectState& state, const SharedReview& review, const Where& where,
                             const Progress& progress) {
    const auto passing = where.isEmpty() ? QSet<const LinkDecision*>() : decisionsWhere(where, review, progress);
    const requirements::ItemSet& deleted = *state.items->deleted();
    std::vector<LinkRecord> records;
    for (const auto& decision : review->decisions()) {
        if (!deleted.find(decision->ends.from) && !deleted.find(decision->ends.to) &&
            (where.isEmpty() || passing.contains(decision.get()))) {
            addRecords(records, *review->items(), *decision, false);
        }
    }
    return exportOf(LinkExport::Subject::Decisions, review->items(), std::move(records));
}

QList<Export> requirementsExports(const PairQueue* queue) {
    using enum LinkExport::Subject;
    const SharedReview review = queue ? queue->review : nullptr;
    const auto pairs = [queue, review](const Where& where, const Progress& progress) {
        const auto found = queue->run->pairsFrom(queue->threshold);
        const PairRows::Listing listing = queue->listing({found.begin(), found.end()});
        return exportOfPairs(review, listing.items, pairsWhere(where, listing, review, progress));
    };
    Export items = tableExport("items", Tr::tr("Items"), {});
    items.write = [review](const QString& path, const Where& where, const Progress& progress) {
        const ItemRows rows(review->items());
        auto passing = mapped<std::vector<requirements::Item>>(where.select(rows, progress),
                                                               [&](quint32 row) { return rows.at(row); });
        requirements::writeItems(path, requirements::ItemSet(std::move(passing)), progress);
    };
    return QList<Export>{
               linkExport("pairs", Tr::tr("Pairs at or above the Threshold"), Pairs, pairs).onlyIf(queue && queue->run),
               linkExport("decisions", Tr::tr("Decisions and Links"), Decisions,
                          [queue, review](const Where& where, const Progress& progress) {
                              return exportOfDecisions(queue->state, review, where, progress);
                          })
                   .onlyIf(review && !review->decisions().empty()),
               linkExport("clusters", Tr::tr("Clusters"), Clusters,
                          [review](const Where&, const Progress&) { return exportOfClusters(review); })
                   .onlyIf(review && review->clusters().count() < review->items()->size()),
               copiesExport(queue),
               jiraExport(review),
               gitHubExport(review),
               items.onlyIf(review && !review->items()->empty())} +
           baselineExports(queue ? queue->state : ProjectState::empty(), review);
}

} // namespace lw::analyses
