#include "views/clusters/open_cluster.h"

#include "core/analyses/requirements/review/keepers.h"

namespace lw::views {

OpenCluster::OpenCluster(RequirementsAnalysis& analysis)
    : m_analysis(analysis), m_working(analysis.workspace().jobs(), Jobs::Lane::Quick),
      m_searching(analysis.workspace().jobs(), Jobs::Lane::Quick) {
    connect(&analysis, &RequirementsAnalysis::thresholdChanged, this, [this] { m_hasNewThreshold = true; });
}

void OpenCluster::open(std::optional<requirements::ItemKey> anchor) {
    m_anchor = std::move(anchor);
    m_another = true;
    m_searched.reset();
    update();
}

void OpenCluster::stayWithout(const requirements::ItemKey& member) {
    const analyses::Review& review = *m_analysis.review();
    const auto item = review.items()->find(member);
    if (const auto others = item ? review.clusters().joinedTo(*item) : std::vector<requirements::ItemIndex>();
        m_anchor == member && !others.empty()) {
        m_anchor = (*review.items())[others.front()].key;
    }
}

bool OpenCluster::holds(const requirements::ItemKey& key) const {
    const analyses::Review& review = *m_analysis.review();
    const auto pair = m_anchor ? analyses::pairIn(*review.items(), {.from = *m_anchor, .to = key}) : std::nullopt;
    return pair && review.clusters().clusterOf(pair->from) == review.clusters().clusterOf(pair->to);
}

void OpenCluster::update() {
    const analyses::SharedRun& run = m_analysis.run();
    if (!run || !analyses::haveSameNeighbours(m_searched.get(), run.get())) {
        m_searching.cancel();
        m_exact.reset();
    }
    m_searched = run;
    Contents next{
        .review = m_analysis.review(),
        .rules = {
            .run = run, .exact = m_exact, .threshold = m_analysis.threshold(), .top = run ? run->search().top : 0}};
    next.rules.keepsProposals = !m_hasNewThreshold && next.rules.top == m_contents.rules.top &&
                                analyses::haveSameNeighbours(m_contents.rules.run.get(), run.get());
    if (const auto anchor = m_anchor ? next.review->items()->find(*m_anchor) : std::nullopt) {
        next.cluster = next.review->clusters().clusterOf(*anchor);
    }
    m_working.start(
        {},
        [next, earlier = m_another ? next.links : m_contents.links](const Progress&) {
            Contents contents = next;
            if (const auto cluster = contents.cluster) {
                const analyses::Keepers keepers(*contents.review);
                contents.kept = keepers.of(*cluster);
                contents.isKeptByChoice = keepers.isChosen(contents.kept);
                contents.links = std::make_shared<const analyses::ClusterLinks>(
                    analyses::linksOfCluster(*contents.review, *cluster, contents.rules, *earlier));
            }
            return contents;
        },
        [this](Contents contents) { deliver(std::move(contents)); });
}

void OpenCluster::deliver(Contents contents) {
    const bool isRescored = contents.rules.keepsProposals && contents.review == m_contents.review &&
                            contents.rules.exact == m_contents.rules.exact;
    const Change change = isRescored ? Change::Scores : Change::Links;
    m_contents = std::move(contents);
    m_hasNewThreshold = false;
    emit changed(std::exchange(m_another, false) ? Change::Another : change);
    searchExactly();
}

/// The pairs of the run give proposals at once. Comparing each member with all items then adds to them.
void OpenCluster::searchExactly() {
    const auto cluster = m_contents.cluster;
    if (!cluster || m_searching.isRunning() || m_working.isRunning()) {
        return;
    }
    const auto members = analyses::unsearchedMembers(*m_contents.review, *cluster, m_contents.rules);
    if (members.empty()) {
        return;
    }
    m_searching.start(
        Tr::tr("Finding proposals"),
        [members, rules = m_contents.rules](const Progress& progress) {
            analyses::ExactNeighbours exact = analyses::findExactNeighbours(*rules.run, members, progress);
            if (rules.exact) {
                exact.insert(rules.exact->begin(), rules.exact->end());
            }
            return std::make_shared<const analyses::ExactNeighbours>(std::move(exact));
        },
        [this](std::shared_ptr<const analyses::ExactNeighbours> exact) {
            m_exact = std::move(exact);
            update();
        });
}

} // namespace lw::views
