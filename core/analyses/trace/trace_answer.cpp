#include "core/analyses/trace/change_words.h"
#include "core/analyses/trace/link_words.h"
#include "core/base/tr.h"
#include "core/engines/versions/item_changes.h"

namespace lw::analyses {
namespace {

/// Each item is counted once, although it may have changed in several ways.
Answer answerOnItems(const Labelling& traced) {
    using enum versions::ItemChange;
    std::map<versions::ItemChange, qint64> counts;
    for (const graphs::Link& node : traced.links().nodes) {
        std::ranges::for_each(versions::changesOf(traced.comparison(), node), [&](auto change) { ++counts[change]; });
    }
    const qint64 before = std::ssize(traced.links().nodes) - counts[Added];
    const qint64 changed = before - counts[Unchanged] - counts[Removed];
    const QStringList fates{Tr::plural("%Ln {is|are} unchanged", counts[Unchanged]),
                            Tr::plural("%Ln {was|were} changed", changed),
                            Tr::plural("%Ln {was|were} removed", counts[Removed])};
    Answer answer{.headline = Tr::plural("Of %Ln {item|items}, %1; %2.", before)
                                  .arg(joinedAsList(fates), Tr::plural("%Ln {was|were} added", counts[Added]))};
    QStringList ways;
    for (const auto& [change, words] :
         {std::pair(Reworded, Tr::plural("%Ln {was|were} reworded", counts[Reworded])),
          {Renumbered, Tr::plural("%Ln {was|were} renumbered", counts[Renumbered])},
          {Edited, Tr::plural("%Ln {was|were} edited in other columns", counts[Edited])}}) {
        ways << (counts[change] > 0 ? QStringList{words} : QStringList());
    }
    if (!ways.isEmpty()) {
        answer.limits << Tr::tr("Of the changed items, %1.").arg(joinedAsList(ways));
    }
    return answer;
}

} // namespace

Answer Labelling::answer() const {
    Answer answer = revision() ? answerOnItems(*this) : answerOnChanges(m_changes);
    if (!m_run->matching.caution.isEmpty()) {
        answer.warnings << m_run->matching.caution;
    }
    if (!m_suspectPins.empty()) {
        answer.warnings << Tr::plural(
            "%Ln of your decisions {is|are} suspect and not applied, because the nodes have changed or gone.",
            std::ssize(m_suspectPins));
    }
    if (!givesChances()) {
        answer.limits << Tr::tr("This method gives scores, not confidences, and calls a node removed or added whenever "
                                "it finds no partner for it.");
    } else if (const qint64 doubtful = std::ranges::count_if(m_links.nodes, &graphs::Link::isDoubtful); doubtful > 0) {
        answer.limits
            << Tr::plural("%Ln {row has|rows have} a confidence below %L1.", doubtful).arg(graphs::sureFrom, 0, 'f', 2);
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
