#include "views/clusters/open_cluster.h"

#include "core/engines/requirements/methods/search_settings.h"

#include <unordered_map>

namespace lw::views {
namespace {

/// The places in the run of those members whose exact neighbours are not known yet.
std::vector<requirements::ItemIndex> unscoredMembers(const OpenCluster::Contents& contents) {
    std::vector<requirements::ItemIndex> unscored;
    if (contents.cluster && contents.rules.run) {
        for (const requirements::ItemIndex member : contents.review->clusters().members(*contents.cluster)) {
            const auto place = contents.rules.run->items()->find((*contents.review->items())[member].key);
            if (place && !(contents.rules.exact && contents.rules.exact->contains(*place))) {
                unscored.push_back(*place);
            }
        }
    }
    return unscored;
}

void scoreMembers(OpenCluster::Contents& contents, const Progress& progress) {
    if (const auto unscored = unscoredMembers(contents); !unscored.empty()) {
        analyses::ExactNeighbours exact = analyses::findExactNeighbours(*contents.rules.run, unscored, progress);
        if (contents.rules.exact) {
            exact.insert(contents.rules.exact->begin(), contents.rules.exact->end());
        }
        contents.rules.exact = std::make_shared<const analyses::ExactNeighbours>(std::move(exact));
    }
}

void keepOrder(analyses::PairRows::Listing& links, const analyses::PairRows::Listing& earlier,
               const requirements::Clusters& clusters) {
    std::unordered_map<quint64, std::size_t> rows;
    for (const requirements::Pair& pair : earlier.pairs) {
        rows.emplace(identityOf(analyses::endsOf(*earlier.items, pair)), rows.size());
    }
    std::vector<std::pair<std::size_t, requirements::Pair>> placed;
    for (requirements::Pair pair : links.pairs) {
        const auto row = rows.find(identityOf(analyses::endsOf(*links.items, pair)));
        // A link whose ends are both members now could start from either; it stays as it was.
        if (row != rows.end() && links.items == earlier.items && earlier.pairs[row->second].from == pair.to &&
            clusters.clusterOf(pair.from) == clusters.clusterOf(pair.to)) {
            std::swap(pair.from, pair.to);
        }
        placed.emplace_back(row == rows.end() ? rows.size() : row->second, pair);
    }
    std::ranges::stable_sort(placed, {}, [](const auto& entry) { return entry.first; });
    std::ranges::transform(placed, links.pairs.begin(), [](const auto& entry) { return entry.second; });
}

} // namespace

OpenCluster::OpenCluster(RequirementsAnalysis& analysis)
    : m_analysis(analysis), m_working(analysis.workspace().jobs(), Jobs::Lane::Quick) {}

void OpenCluster::open(std::optional<requirements::ItemKey> anchor) {
    m_anchor = std::move(anchor);
    m_another = true;
    update();
}

void OpenCluster::update() {
    work(false);
}

bool OpenCluster::holds(const requirements::ItemKey& key) const {
    const analyses::Review& review = *m_analysis.review();
    const auto pair = m_anchor ? analyses::pairIn(*review.items(), {.from = *m_anchor, .to = key}) : std::nullopt;
    return pair && review.clusters().clusterOf(pair->from) == review.clusters().clusterOf(pair->to);
}

/// First from the pairs that the run has, which is immediate, and then from every member against all items.
void OpenCluster::work(bool exactly) {
    Contents next{.review = m_analysis.review(),
                  .rules = {.run = m_analysis.run(),
                            .threshold = m_analysis.threshold(),
                            .top = requirements::searchOf(m_analysis.settings()).top}};
    if (const auto anchor = m_anchor ? next.review->items()->find(*m_anchor) : std::nullopt) {
        next.cluster = next.review->clusters().clusterOf(*anchor);
    }
    if (!m_another && next.rules.run == m_contents.rules.run) {
        next.rules.exact = m_contents.rules.exact;
    }
    m_working.start(
        exactly ? Tr::tr("Finding proposals") : QString(),
        [next, exactly, earlier = m_another ? nullptr : m_contents.links](const Progress& progress) {
            Contents contents = next;
            if (exactly) {
                scoreMembers(contents, progress);
            }
            analyses::PairRows::Listing links{.shape = analyses::PairRows::Shape::ClusterLinks,
                                              .items = contents.review->items()};
            if (contents.cluster) {
                links.pairs = analyses::linksOfCluster(*contents.review, *contents.cluster, contents.rules);
            }
            if (earlier) {
                keepOrder(links, *earlier, contents.review->clusters());
            }
            contents.links = std::make_shared<const analyses::PairRows::Listing>(std::move(links));
            return contents;
        },
        [this](Contents contents) {
            m_contents = std::move(contents);
            const bool another = std::exchange(m_another, false);
            if (!unscoredMembers(m_contents).empty()) {
                work(true);
            }
            emit changed(another);
        });
}

} // namespace lw::views
