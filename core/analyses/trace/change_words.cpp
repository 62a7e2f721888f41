#include "core/analyses/trace/change_words.h"

#include "core/base/tr.h"

namespace lw::analyses {
namespace {

/// An answer names so many moves, and so many attributes.
constexpr std::size_t largestNamed = 4;

/// Says where most of the moves went, or else where they came from, if they have that much in common.
QString movesInWords(const std::vector<graphs::ChangeSummary::Move>& moves, qint64 moved) {
    const graphs::ChangeSummary::Move& largest = moves.front();
    if (2 * largest.count > moved) {
        return (moves.size() == 1 ? Tr::plural("%Ln moved from %1 to %2", moved)
                                  : Tr::plural("%Ln moved (mostly from %1 to %2)", moved))
            .arg(moduleText(largest.from), moduleText(largest.to));
    }
    qint64 leaving = 0;
    for (const graphs::ChangeSummary::Move& move : moves) {
        leaving += move.from == largest.from ? move.count : 0;
    }
    if (2 * leaving > moved) {
        return (leaving == moved ? Tr::plural("%Ln moved out of %1", moved)
                                 : Tr::plural("%Ln moved (mostly out of %1)", moved))
            .arg(moduleText(largest.from));
    }
    return Tr::plural("%Ln moved", moved);
}

QString headlineOn(const graphs::Changes& changes, const graphs::ChangeSummary& summary) {
    const auto [unchanged, moved, renamed, rewired, edited, removed, added] = summary.counts.nodes;
    const qint64 before = changes.comparison().nodeCount(graphs::Side::Original);
    QStringList fates = moved > 0 ? QStringList{movesInWords(summary.moves, moved)} : QStringList();
    for (const auto& [count, words] : {std::pair(renamed, Tr::plural("%Ln {was|were} renamed", renamed)),
                                       {rewired, Tr::plural("%Ln {was|were} rewired", rewired)},
                                       {edited, Tr::plural("%Ln {was|were} edited", edited)},
                                       {removed, Tr::plural("%Ln {was|were} removed", removed)}}) {
        fates << (count > 0 ? QStringList{words} : QStringList());
    }
    const QString fate = fates.isEmpty() ? Tr::tr("none changed") : joinedAsList(fates);
    return added == 0 ? Tr::plural("Of %Ln {node|nodes}, %1.", before).arg(fate)
                      : Tr::plural("Of %Ln {node|nodes}, %1; %2.", before)
                            .arg(fate, Tr::plural("%Ln {was|were} added", added));
}

QString largestMoves(const std::vector<graphs::ChangeSummary::Move>& moves) {
    QStringList parts;
    const QString* source = nullptr;
    for (const graphs::ChangeSummary::Move& move : moves | std::views::take(largestNamed)) {
        parts << (source && *source == move.from
                      ? Tr::plural("%Ln to %1", move.count).arg(moduleText(move.to))
                      : Tr::plural("%Ln from %1 to %2", move.count).arg(moduleText(move.from), moduleText(move.to)));
        source = &move.from;
    }
    if (const qint64 others = std::ssize(moves) - parts.size(); others > 0) {
        parts << Tr::plural("%Ln further {move|moves}", others);
    }
    return Tr::tr("Moved: %1.").arg(joinedAsList(parts));
}

QString mostEdited(const graphs::ByKind<std::vector<graphs::ChangeSummary::Edit>>& edits) {
    QStringList parts;
    for (const graphs::Kind kind : graphs::kinds) {
        for (const auto& [attribute, count] : edits[kind] | std::views::take(largestNamed)) {
            parts << (kind == graphs::Kind::Node ? Tr::plural("%1 in %Ln {node|nodes}", count)
                                                 : Tr::plural("%1 in %Ln {edge|edges}", count))
                         .arg(attribute);
        }
    }
    if (const qint64 others = std::ssize(edits.nodes) + std::ssize(edits.edges) - parts.size(); others > 0) {
        parts << Tr::plural("%Ln further {attribute|attributes}", others);
    }
    return Tr::tr("Edited: %1.").arg(joinedAsList(parts));
}

} // namespace

QString changeText(graphs::Change change) {
    return std::array{Tr::tr("Unchanged"), Tr::tr("Moved"),   Tr::tr("Renamed"), Tr::tr("Rewired"),
                      Tr::tr("Edited"),    Tr::tr("Removed"), Tr::tr("Added")}
        .at(std::size_t(change));
}

QString changeText(graphs::ChangeSet changes) {
    QStringList words;
    for (const graphs::Change change : changes.all()) {
        words << (words.isEmpty() ? changeText(change) : changeText(change).toLower());
    }
    return words.join(", ");
}

QString moduleText(const QString& module) {
    return module.isEmpty() ? Tr::tr("(no module)") : module;
}

QString moveText(const QString& from, const QString& to) {
    return moduleText(from) + QStringLiteral(" → ") + moduleText(to);
}

Answer answerOnChanges(const graphs::Changes& changes) {
    const graphs::ChangeSummary summary = changes.summary();
    Answer answer{.headline = headlineOn(changes, summary)};
    if (summary.moves.size() > 1) {
        answer.limits << largestMoves(summary.moves);
    }
    if (!summary.edits.nodes.empty() || !summary.edits.edges.empty()) {
        answer.limits << mostEdited(summary.edits);
    }
    const auto hasOtherId = [&](const graphs::Link& link) {
        return link.isPair() && changes.comparison().graph(graphs::Side::Original).ids[link.original] !=
                                    changes.comparison().graph(graphs::Side::Perturbed).ids[link.perturbed];
    };
    if (const qint64 count =
            changes.naming().countsIds() ? 0 : std::ranges::count_if(changes.links().nodes, hasOtherId);
        count > 0) {
        answer.limits << Tr::plural(
            "%Ln {node has|nodes have} another id, which is no change, since these ids are not taken for names.",
            count);
    }
    return answer;
}

io::TableView summaryTable(const graphs::ChangeSummary& summary) {
    QList<QVariantList> rows;
    for (const graphs::Kind kind : graphs::kinds) {
        for (const graphs::Change change : graphs::allChanges) {
            if (const qint64 count = summary.counts[kind].at(std::size_t(change)); count > 0) {
                rows.append({keyOf(kind), keyOf(change), {}, {}, {}, count});
            }
        }
    }
    for (const auto& [from, to, count] : summary.moves) {
        rows.append({keyOf(graphs::Kind::Node), keyOf(graphs::Change::Moved), {}, from, to, count});
    }
    for (const graphs::Kind kind : graphs::kinds) {
        for (const auto& [attribute, count] : summary.edits[kind]) {
            rows.append({keyOf(kind), keyOf(graphs::Change::Edited), attribute, {}, {}, count});
        }
    }
    return {.columns = {"kind", "change", "attribute", "from", "to", "count"},
            .rowCount = rows.size(),
            .cell = [rows](qsizetype row, int column) { return rows[row][column]; }};
}

} // namespace lw::analyses
