#include "core/analyses/requirements/pair_queue.h"
#include "core/analyses/requirements/review/copy_decisions.h"

namespace lw::analyses {

using requirements::ItemIndex;
using requirements::Pair;

std::vector<Pair> PairQueue::pairsOfGroups() const {
    const requirements::CopyGroups& copies = run->copies();
    std::vector<Pair> pairs;
    for (std::size_t group = 0; group < copies.count(); ++group) {
        // This pair stands in for a group that is recurring work by a mark on items outside it.
        const auto [first, second] = std::pair(copies.members(group)[1], copies.members(group)[0]);
        pairs.push_back({.from = first, .to = second, .score = run->score(first, second)});
    }
    std::vector<int> merits(copies.count());
    for (const Pair& pair : run->pairs()) {
        if (const auto group = copies.groupOf(pair)) {
            const LinkDecision* decision = review->on(*run->items(), pair);
            const bool isOpen = review->standingIn(*run->items(), pair, run->sought()) == Standing::Open;
            const int merit = decision && marksRecurringWork(*decision) ? 3 : 1 + int(isOpen);
            if (merit > merits[*group]) {
                merits[*group] = merit;
                pairs[*group] = pair;
            }
        }
    }
    return pairs;
}

std::vector<Pair> PairQueue::nearlyIdenticalPairs() const {
    auto pairs = filtered<std::vector<Pair>>(run->pairs(), [this](const Pair& pair) {
        return pair.score.text >= requirements::CopyGroups::likeness && !run->copies().groupOf(pair);
    });
    // Those that differ slightly come before the identical ones, since the difference may be a conflict.
    constexpr double identical = 0.9999;
    std::ranges::stable_sort(pairs, {},
                             [](const Pair& pair) { return std::pair(pair.score.text > identical, -pair.score.text); });
    return pairs;
}

QStringList noteOnRecurringWork(const Proposer& proposer) {
    const qint64 count = std::ranges::count_if(proposer.search()->items()->indices(),
                                               [&](ItemIndex item) { return proposer.isRecurring(item); });
    return count == 0
               ? QStringList()
               : QStringList{Tr::plural("%Ln {item is|items are} recurring work, and {is|are} not proposed.", count)};
}

Export copiesExport(const PairQueue* queue) {
    const auto table = [queue](const Progress&) {
        const SharedRun run = queue->run;
        const auto members = std::make_shared<std::vector<std::pair<std::size_t, ItemIndex>>>();
        for (std::size_t group = 0; group < run->copies().count(); ++group) {
            for (const ItemIndex member : run->copies().members(group)) {
                members->emplace_back(group, member);
            }
        }
        const auto cell = [run, members](qsizetype row, int column) {
            const auto [group, member] = (*members)[row];
            const std::array<QVariant, 5> cells{qint64(group + 1), qint64(run->copies().members(group).size()),
                                                run->items()->label(member), (*run->items())[member].title(),
                                                run->proposer().isRecurring(member) ? "yes" : "no"};
            return cells.at(std::size_t(column));
        };
        return io::TableView{
            .columns = {"group", "size", "id", "title", "recurring"}, .rowCount = std::ssize(*members), .cell = cell};
    };
    return tableExport("copies", Tr::tr("Groups of Copies"), table)
        .onlyIf(queue && queue->run && queue->run->copies().count() > 0);
}

} // namespace lw::analyses
