#include "core/analyses/trace/link_words.h"
#include "core/base/tr.h"
#include "core/engines/versions/item_changes.h"

namespace lw::analyses {
namespace {

constexpr float doubtfulBelow = 0.9F;

QString headlineOfGraphs(const graphs::LabelCounts& nodes) {
    const auto [matched, modified, removed, added] = nodes;
    const QStringList fates{Tr::plural("%Ln {is|are} unchanged", matched),
                            Tr::plural("%Ln {was|were} modified", modified),
                            Tr::plural("%Ln {was|were} removed", removed)};
    return Tr::plural("Of %Ln {node|nodes}, %1; %2.", matched + modified + removed)
        .arg(joinedAsList(fates), Tr::plural("%Ln {was|were} added", added));
}

QString headlineOfItems(const Labelling& traced) {
    using enum versions::ItemChange;
    std::map<versions::ItemChange, qint64> counts;
    for (const graphs::Link& node : traced.links().nodes) {
        std::ranges::for_each(versions::changesOf(traced.comparison(), node), [&](auto change) { ++counts[change]; });
    }
    QStringList fates{Tr::plural("%Ln {is|are} unchanged", counts[Unchanged])};
    for (const auto& [change, words] : {std::pair(Reworded, Tr::plural("%Ln {was|were} reworded", counts[Reworded])),
                                        {Renumbered, Tr::plural("%Ln {was|were} renumbered", counts[Renumbered])},
                                        {Edited, Tr::plural("%Ln {was|were} edited", counts[Edited])},
                                        {Removed, Tr::plural("%Ln {was|were} removed", counts[Removed])}}) {
        fates << (counts[change] > 0 ? QStringList{words} : QStringList());
    }
    return Tr::plural("Of %Ln {item|items}, %1; %2.", std::ssize(traced.links().nodes) - counts[Added])
        .arg(joinedAsList(fates), Tr::plural("%Ln {was|were} added", counts[Added]));
}

} // namespace

Answer Labelling::answer() const {
    Answer answer{.headline =
                      revision() ? headlineOfItems(*this) : headlineOfGraphs(graphs::countLabels(m_links.nodes))};
    if (!m_run->matching.caution.isEmpty()) {
        answer.warnings << m_run->matching.caution;
    }
    if (!m_suspectPins.empty()) {
        answer.warnings << Tr::plural(
            "%Ln of your decisions {is|are} suspect and not applied, because the nodes have changed or gone.",
            std::ssize(m_suspectPins));
    }
    const auto isDoubtful = [](const graphs::Link& link) { return link.confidence() < doubtfulBelow; };
    if (const qint64 doubtful = std::ranges::count_if(m_links.nodes, isDoubtful); doubtful > 0) {
        answer.limits
            << Tr::plural("%Ln {row has|rows have} a confidence below %L1.", doubtful).arg(doubtfulBelow, 0, 'f', 2);
    }
    const auto [matched, modified, removed, added] = graphs::countLabels(m_links.edges);
    if (const qint64 before = matched + modified + removed; before + added > 0) {
        answer.limits << (revision()
                              ? Tr::plural("The new version keeps %L1 of %Ln {link|links} and adds %L2.", before)
                              : Tr::plural("The new version keeps %L1 of %Ln {edge|edges} and adds %L2.", before))
                             .arg(matched + modified)
                             .arg(added);
    }
    answer.limits << m_run->source->notes;
    return answer;
}

} // namespace lw::analyses
