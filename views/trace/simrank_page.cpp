#include "core/engines/graphs/methods/methods.h"
#include "views/trace/cell_chart.h"
#include "views/trace/pages.h"
#include "views/widgets/parts.h"

namespace lw::views {
namespace {

class SimRankPage : public ComparingPage {
public:
    SimRankPage(TraceAnalysis& analysis, const SharedMethods& methods)
        : ComparingPage(analysis, methods, Tr::tr("SimRank"), Follows::Nothing),
          m_convergence(new SeriesChart(Tr::tr("SimRank Convergence"))) {
        arrange(m_convergence);
    }

private:
    void draw(const Charted& charted) override {
        const graphs::Matching* matching = &charted.labelling->run()->matching;
        if (matching->convergence.empty()) {
            const MethodResults* results = methodResults(charted);
            if (!results) {
                return;
            }
            matching = std::ranges::max_element(*results, {}, [](const auto& each) {
                           return each->convergence.size();
                       })->get();
        }
        m_convergence->setData(convergenceOf(*matching));
        say(true, Tr::tr("SimRank repeats until its scores settle. The line shows the most that any score changed in "
                         "each round."));
    }

    SeriesChart* m_convergence;
};

using NodesBySide = graphs::BySide<std::vector<graphs::NodeIndex>>;

/// Returns the link's nodes and then their neighbours. Counterparts get the same place as long as all are pairs.
NodesBySide neighbourhoodOf(const analyses::Labelling& labelling, const graphs::Link& link) {
    constexpr std::size_t most = 8;
    std::vector<graphs::Link> around{link};
    for (const graphs::Side side : graphs::sides) {
        const graphs::NodeIndex node = link.item(side);
        for (const graphs::Arc arc :
             node == graphs::none ? std::span<const graphs::Arc>() : labelling.comparison().topology(side).arcs(node)) {
            const graphs::Link& next = labelling.explainer().linkOf(graphs::Kind::Node, side, arc.neighbour());
            if (around.size() < most && std::ranges::count(around, next) == 0) {
                around.push_back(next);
            }
        }
    }
    std::stable_partition(around.begin() + 1, around.end(), [](const graphs::Link& each) { return each.isPair(); });
    NodesBySide nodes;
    for (const graphs::Side side : graphs::sides) {
        for (const graphs::Link& each : around) {
            if (each.item(side) != graphs::none && std::ranges::count(nodes[side], each.item(side)) == 0) {
                nodes[side].push_back(each.item(side));
            }
        }
    }
    return nodes;
}

CellChart::Data heatMapOf(const analyses::Labelling& labelling, const NodesBySide& nodes, const Progress& progress) {
    const auto namesOn = [&](graphs::Side side) {
        return mapped<QStringList>(nodes[side], [&](graphs::NodeIndex node) {
            constexpr qsizetype longest = 22;
            const QString name = labelling.changes().naming().shortName(side, node);
            return name.size() > longest ? QStringLiteral("…") + name.right(longest - 1) : name;
        });
    };
    CellChart::Data data{.across = analyses::sideNames().perturbed,
                         .down = analyses::sideNames().original,
                         .columns = namesOn(graphs::Side::Perturbed),
                         .rows = namesOn(graphs::Side::Original),
                         .slantsColumns = true};
    const std::vector<float> scores = graphs::simRankAmong(
        labelling.comparison(), nodes, [&](graphs::NodeIndex node) { return labelling.links().nodes[node].perturbed; },
        graphs::simRankSettingsOf(labelling.settings()), progress);
    const float highest = scores.empty() ? 0 : std::ranges::max(scores);
    for (const float score : scores) {
        data.cells.append({score > 0 ? scoreText(score) : QString(), 0.02 + (score > 0 ? 0.8 * score / highest : 0)});
    }
    return data;
}

class HeatMapPage : public ChartPage {
public:
    explicit HeatMapPage(TraceAnalysis& analysis)
        : ChartPage(analysis, Tr::tr("Heat map"), Follows::Selection),
          m_chart(new CellChart(Tr::tr("SimRank Heat Map"))) {
        arrange(m_chart);
    }

private:
    void draw(const Charted& charted) override {
        const analyses::Labelling& labelling = *charted.labelling;
        const NodesBySide nodes =
            charted.item
                ? neighbourhoodOf(labelling,
                                  nodeLinksOf(labelling, charted.item->kind, charted.item->linkIn(labelling)).front())
                : NodesBySide();
        if (nodes.original.empty() || nodes.perturbed.empty()) {
            say(false, Tr::tr("Select a node that has a partner or a neighbour in the other version."));
            return;
        }
        say(true, Tr::tr("These are SimRank's scores between the selected node and its neighbours in both versions, "
                         "going by edges alone and by the links of the nodes around them."));
        drawing().start(
            {},
            [shared = charted.labelling, nodes](const Progress& progress) {
                return heatMapOf(*shared, nodes, progress);
            },
            [this](CellChart::Data data) { m_chart->setData(std::move(data)); });
    }

    CellChart* m_chart;
};

} // namespace

ChartPage* heatMapPage(TraceAnalysis& analysis) {
    return new HeatMapPage(analysis);
}

ChartPage* simRankPage(TraceAnalysis& analysis, const SharedMethods& methods) {
    return new SimRankPage(analysis, methods);
}

} // namespace lw::views
