#include "core/spark/cross_job.h"

#include "core/base/tr.h"
#include "core/engines/graphs/links.h"
#include "core/io/output/output_file.h"
#include "core/spark/candidate_files.h"
#include "core/spark/graph_records.h"

#include <charconv>

namespace lw::spark {
namespace {

using graphs::BestCandidates;
using graphs::BySide;
using graphs::Kind;
using graphs::Side;

using ProfileRuns = graphs::ByKind<BySide<ProfileRun>>;

ProfileRuns runsIn(const Block& block) {
    ProfileRuns runs;
    for (const JsonLine& record : block.records) {
        const GraphItem item = GraphItem::of(record);
        runs[item.kind][item.side].add(record, positionOf(record));
    }
    return runs;
}

/// The double with the float's shortest spelling: 0.6 rather than 0.6000000238418579. Order and ties stay.
double spelledAlike(float score) {
    std::array<char, 32> text{};
    double number = 0;
    std::from_chars(text.data(), std::to_chars(text.data(), text.data() + text.size(), score).ptr, number);
    return number;
}

BySide<BestCandidates> bestOf(const BySide<ProfileRun>& runs, const QVariantMap& settings, const Progress& progress) {
    return graphs::crossProduct({runs.original.profiles, runs.perturbed.profiles},
                                crossTopParameter().valueIn(settings).toUInt(), progress);
}

/// A line for each item that has candidates.
void writeLists(QIODevice& output, Kind kind, const BySide<ProfileRun>& runs, const BySide<BestCandidates>& best) {
    for (const Side side : graphs::sides) {
        const ProfileRun& others = side == Side::Original ? runs.perturbed : runs.original;
        for (graphs::Index item = 0; item < best[side].size(); ++item) {
            QJsonArray candidates;
            for (const auto [other, score] : best[side][item]) {
                candidates << QJsonObject{{"position", others.positions[other]},
                                          {"name", others.names[other]},
                                          {"score", spelledAlike(score)}};
            }
            if (!candidates.isEmpty()) {
                QJsonObject line = GraphItem{kind, side, runs[side].names[item]}.toJson();
                line["position"] = runs[side].positions[item];
                line["candidates"] = candidates;
                writeLine(output, line);
            }
        }
    }
}

Survey surveyProfiles(const Block& block, const QVariantMap& /*settings*/, const Progress& /*progress*/) {
    Survey survey;
    const ProfileRuns runs = runsIn(block);
    for (const Kind kind : graphs::kinds) {
        for (const Side side : graphs::sides) {
            if (!runs[kind][side].names.isEmpty()) {
                (side == Side::Original ? survey.queries : survey.candidates) << graphs::keyOf(kind);
            }
        }
    }
    for (const JsonLine& record : block.records) {
        // Edges may share a name: "a->b" to "c", and "a" to "b->c".
        if (GraphItem::of(record).kind == Kind::Node) {
            survey.names << QJsonArray{record.name(u"side"), record.name(u"name")};
        }
    }
    return survey;
}

void scoreProfiles(const BlockPair& pair, const QVariantMap& settings, QIODevice& output, const Progress& progress) {
    ProfileRuns ofQueries = runsIn(pair.queries);
    ProfileRuns ofCandidates = runsIn(pair.candidates);
    for (const Kind kind : graphs::kinds) {
        const BySide<ProfileRun> runs{std::move(ofQueries[kind].original), std::move(ofCandidates[kind].perturbed)};
        if (!runs.original.names.isEmpty() && !runs.perturbed.names.isEmpty()) {
            runs.original.checkParts(runs.perturbed.profiles,
                                     {pair.candidates.header.text(u"file"), runs.perturbed.positions.front() + 1});
            writeLists(output, kind, runs, bestOf(runs, settings, progress));
        }
    }
}

} // namespace

Parameter crossTopParameter() {
    return {.key = keys::top,
            .help = Tr::tr("How many candidates to keep for each node and edge."),
            .byDefault = 10,
            .minimum = 1,
            .maximum = 1000};
}

const Job& crossJob() {
    static const Job job{"cross", [](const QVariantMap&) { return Parameters{crossTopParameter()}; }, surveyProfiles,
                         scoreProfiles};
    return job;
}

void writeCrossProduct(const QString& path, const graphs::Comparison& comparison, const QVariantMap& settings,
                       const Progress& progress) {
    io::writeFile(path, [&](QIODevice& output) {
        for (const Kind kind : graphs::kinds) {
            const BySide<ProfileRun> runs = profileRunsOf(comparison, kind);
            const BySide<BestCandidates> best = bestOf(runs, settings, progress);
            const auto hasAny = [](const std::vector<graphs::Candidate>& list) { return !list.empty(); };
            writePartHeader(output, crossJob(), settings,
                            {.part = qint64(kind),
                             .parts = qint64(graphs::kinds.size()),
                             .lines = std::ranges::count_if(best.original, hasAny) +
                                      std::ranges::count_if(best.perturbed, hasAny)});
            writeLists(output, kind, runs, best);
        }
    });
}

} // namespace lw::spark
