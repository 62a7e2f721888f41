#include "core/analyses/bridges/renumbering.h"

#include "core/analyses/requirements/import/former_ids.h"
#include "core/analyses/requirements/review/review.h"
#include "core/analyses/requirements/review/withheld_words.h"
#include "core/analyses/trace/pin_decisions.h"
#include "core/analyses/trace/trace_run.h"
#include "core/engines/graphs/methods/methods.h"
#include "core/engines/versions/item_graph.h"

namespace lw::analyses {
namespace {

using requirements::Item;

QString wordingOf(const Item& item) {
    return (item.name + u'\n' + item.text).simplified();
}

graphs::BySide<requirements::Contents> versionsOf(const ProjectState& state, const Import& import) {
    graphs::BySide<requirements::Contents> versions{{}, {.links = import.contents.links}};
    // An export of this very project names other sources' items too, and its own as "source:id" where an id is shared.
    const requirements::ItemSet& live = *state.items->live();
    QSet<QString> unlisted;
    for (const StoredItem& row : state.items->rows()) {
        if (row.item.key.source == import.source) {
            unlisted.insert(wordingOf(row.item));
        }
    }
    for (const Item& item : import.contents.items) {
        const StoredItem* own = state.items->find({import.source, QString(item.key.id).remove(import.source + u':')});
        if (own && wordingOf(own->item) == wordingOf(item)) {
            unlisted.remove(wordingOf(item));
        }
    }
    FileWordings wordings(import.contents.items);
    QSet<requirements::ItemKey> labelled;
    for (const Item& item : import.contents.items) {
        const auto known = state.items->find({import.source, item.key.id}) ? std::nullopt : live.findLabel(item.key.id);
        if (known && live[*known].name == item.name && live[*known].text == item.text &&
            !unlisted.contains(wordingOf(item))) {
            labelled.insert(live[*known].key);
        } else {
            versions.perturbed.items.push_back(item);
        }
    }
    for (const StoredItem& row : state.items->rows()) {
        if (row.item.key.source == import.source && !labelled.contains(row.item.key)) {
            versions.original.items.push_back(wordings.lastImportedOf(row));
        }
    }
    const SharedReview review = Review::of(state);
    for (const auto& decision : review->decisions()) {
        for (const Link& link : import.contents.links.empty() ? QList<Link>() : decision->standingLinks()) {
            if (link.ends.from.source == import.source && link.ends.to.source == import.source) {
                versions.original.links.push_back({link.ends.from.id, link.ends.to.id, link.type});
            }
        }
    }
    return versions;
}

/// Empty if the graph has no such item.
std::optional<QString> wordingIn(const graphs::Graph& graph, const QString& id) {
    const graphs::NodeIndex node = graph.ids.find(id);
    QString wording;
    for (const QString part : {versions::nameAttribute, versions::textAttribute}) {
        const graphs::Attribute* attribute = node == graphs::none ? nullptr : graph.attribute(graphs::Kind::Node, part);
        wording += attribute ? graphs::toQString(graph.spelling(attribute->values[node])) : QString();
    }
    return node == graphs::none ? std::nullopt : std::optional(wording);
}

/// What the analyst has decided in Graph Trace on items with these very ids and wordings.
graphs::Pins tracedPins(const ProjectState& state, const versions::Revision& revision, const Progress& progress) {
    const auto& [stored, file] = revision.graphs();
    const bool mayFit = std::ranges::any_of(state.history->entries(), [&](const SharedDecision& entry) {
        return entry->subject.analysis == traceName &&
               wordingIn(*revision.graphs().original, pinOf(entry->subject, {}).original);
    });
    graphs::Pins pins;
    graphs::BySide<graphs::SharedGraph> traced;
    if (mayFit) {
        // Its files may be gone, which is no reason to refuse an import.
        attempt([&] {
            const TraceCase source(state.inputs.value(traceName), state.settings.value(traceName), nullptr, progress);
            traced = source.comparison->graphs();
            pins = source.revision ? standingPins(*state.history, *source.comparison).inForce : graphs::Pins();
        });
        progress.checkpoint();
    }
    graphs::Pins fitting;
    for (const graphs::Pin& pin : pins) {
        // An item that reads in the file as it does in the project has been imported since.
        const QString& id = pin.original.isEmpty() ? pin.perturbed : pin.original;
        const bool isPast = pin.original != pin.perturbed && wordingIn(*stored, id) == wordingIn(*file, id);
        if (!isPast && wordingIn(*traced.original, pin.original) == wordingIn(*stored, pin.original) &&
            wordingIn(*traced.perturbed, pin.perturbed) == wordingIn(*file, pin.perturbed)) {
            fitting.push_back(pin);
        }
    }
    return fitting;
}

graphs::Links linksOfVersions(const versions::Revision& revision, const graphs::Pins& pins, const Progress& progress) {
    // Equal items are as good as each other, but one that was reworded must be likelier than all its rivals together.
    constexpr graphs::Thresholds thresholds{.matched = 0, .modified = 0.5};
    const auto comparison =
        std::make_shared<const graphs::Comparison>(revision.graphs(), revision.completed({}), progress);
    graphs::Matching matching =
        graphs::methodOf({{keys::method, "align"}}).run(comparison, revision.guidance(*comparison, pins), {}, progress);
    for (graphs::NodeIndex node = 0; node < matching.counterparts.size(); ++node) {
        graphs::Candidate& counterpart = matching.counterparts[node];
        const bool isSame = counterpart.node == comparison->namesake(node) ||
                            revision.similarity(node, counterpart.node).value_or(0) > 0.999F;
        counterpart.score = isSame ? std::max(counterpart.score, float(thresholds.modified)) : counterpart.score;
    }
    return graphs::labelLinks(matching, thresholds, pins);
}

/// An item that alone leaves its id to a new one, for an id that nobody had, may as well have been copied and
/// rewritten.
void doubtLoneMoves(Renumbering& renumbering, const versions::Revision& revision, std::size_t found,
                    const graphs::Pins& pins) {
    const auto targets = mapped<QSet<QString>>(renumbering.moves, &IdChange::to);
    for (IdChange& move : renumbering.moves) {
        move.isGuess |= 4 * renumbering.moves.size() <= found && !targets.contains(move.from) &&
                        revision.graphs().perturbed->ids.find(move.from) != graphs::none &&
                        revision.graphs().original->ids.find(move.to) == graphs::none &&
                        std::ranges::count(pins, graphs::Pin{move.from, move.to}) == 0;
    }
}

} // namespace

Parameter followParameter() {
    return {.key = "follow-renumbered",
            .label = Tr::tr("Follow renumbered items"),
            .help = Tr::tr("Recognise items that have a new id in the file by their wording and links. They get the "
                           "new id and keep their decisions."),
            .byDefault = false};
}

std::optional<QString> sourceByWording(const ItemStore& store, std::span<const Item> items) {
    auto wordings = mapped<QSet<QString>>(items, [&](const Item& item) { return wordingOf(item); });
    wordings.remove({});
    QHash<QString, QSet<QString>> bySource;
    for (const StoredItem& row : store.rows()) {
        bySource[row.item.key.source].insert(wordingOf(lastImported(row)));
    }
    std::optional<QString> best;
    qsizetype most = 0;
    for (const QString& source : store.sources()) {
        const qsizetype shared = (bySource[source] & wordings).size();
        if (2 * shared > std::max(wordings.size(), bySource[source].size()) && shared > most) {
            best = source;
            most = shared;
        }
    }
    return best;
}

Renumbering findRenumbering(const ProjectState& state, const Import& import, const Progress& progress,
                            const graphs::Pins& pins) {
    const graphs::BySide<requirements::Contents> versions = versionsOf(state, import);
    if (versions.original.items.empty() || versions.perturbed.items.empty()) {
        return {};
    }
    const versions::Revision revision(versions, progress);
    graphs::Pins decided = tracedPins(state, revision, progress);
    for (const graphs::Pin& pin : pins) {
        std::erase_if(decided, [&](const graphs::Pin& old) {
            return old.original == pin.original && old.perturbed == pin.perturbed;
        });
        decided.push_back(pin);
    }
    // These are many and certain, and give way to whatever the analyst has decided on their items.
    const auto [olds, news] = std::pair(mapped<QSet<QString>>(decided, &graphs::Pin::original),
                                        mapped<QSet<QString>>(decided, &graphs::Pin::perturbed));
    for (const IdChange& move : movesToFormattedIds(*state.items, import)) {
        if (!olds.contains(move.from) && !news.contains(move.to)) {
            decided.push_back({move.from, move.to});
        }
    }
    const auto taken = mapped<QSet<QString>>(import.contents.items, [](const Item& item) { return item.key.id; });
    Renumbering renumbering;
    std::size_t found = 0;
    for (const graphs::Link& link : linksOfVersions(revision, decided, progress).nodes) {
        if (link.original == graphs::none) {
            break;
        }
        const QString& id = versions.original.items[link.original].key.id;
        found += link.isPair() ? 1 : 0;
        if (link.isPair() && id != versions.perturbed.items[link.perturbed].key.id) {
            constexpr float sure = 0.75F;
            renumbering.moves.push_back(
                {.from = id,
                 .to = versions.perturbed.items[link.perturbed].key.id,
                 .isReworded = revision.similarity(link.original, link.perturbed).value_or(0) < 0.999F &&
                               wordingOf(versions.original.items[link.original]) !=
                                   wordingOf(versions.perturbed.items[link.perturbed]),
                 .isGuess = link.confidence() < sure});
        } else if (!link.isPair() && taken.contains(id)) {
            QString aside;
            for (int number = 1; aside.isEmpty() || taken.contains(aside) || state.items->find({import.source, aside});
                 ++number) {
                aside = id + u'~' + QString::number(number);
            }
            renumbering.setAside.push_back({id, aside});
        }
    }
    doubtLoneMoves(renumbering, revision, found, decided);
    renumbering.isEvident =
        2 * found > versions.original.items.size() && !std::ranges::all_of(renumbering.moves, &IdChange::isGuess);
    followForeignIds(renumbering, versions.original.items, versions.perturbed.items, olds + news);
    return renumbering;
}

Renumbering settleIds(const ProjectState& state, Import& import, std::optional<bool> follows, const Progress& progress,
                      const graphs::Pins& pins) {
    if (import.source.isEmpty()) {
        import.source = sourceOf(*state.items, import.contents.items, import.namesake).value_or(QString());
    }
    if (import.source.isEmpty()) {
        import.source = sourceByUnformattedIds(*state.items, import.contents).value_or(QString());
    }
    const QString known = import.source;
    const std::vector<IdChange> formatted = movesToFormattedIds(*state.items, import);
    Renumbering found = pins.empty() ? renumberingByIdColumn(*state.items, import) : Renumbering();
    if (found.isEmpty()) {
        if (known.isEmpty()) {
            import.source = sourceByWording(*state.items, import.contents.items).value_or(QString());
        }
        found = findRenumbering(state, import, progress, pins);
        // A specification that was copied from another has its ForeignIDs too.
        found.isCertain = found.isCertain && (!known.isEmpty() || import.source == import.namesake);
    } else {
        import.source = found.source;
    }
    found.source = import.source;
    found.othersFollowing = findingsFollowing;
    if (follows.value_or(found.isEvident)) {
        import.renumbering = found;
    } else {
        import.source = known;
        import.renumbering = {.source = known, .moves = formatted, .othersFollowing = findingsFollowing};
        const auto moved = mapped<QSet<QString>>(formatted, &IdChange::from);
        std::erase_if(found.moves, [&](const IdChange& move) { return moved.contains(move.from); });
    }
    return found;
}

} // namespace lw::analyses
