#include "core/project/revisions/renumbering.h"

#include "core/base/tr.h"
#include "core/graphs/methods.h"
#include "core/project/requirements/item_store.h"
#include "core/project/requirements/review.h"
#include "core/project/revisions/revision.h"

namespace lw::project {
namespace {

using requirements::Item;

/// A file knows nothing of the analyst's edits.
Item lastImported(const StoredItem& row) {
    Item item = row.item;
    if (row.asImported) {
        item.name = row.asImported->name;
        item.text = row.asImported->text;
        item.components = row.asImported->components;
    }
    return item;
}

graphs::BySide<requirements::Contents> versionsOf(const ProjectState& state, const Import& import) {
    graphs::BySide<requirements::Contents> versions{{}, {.links = import.contents.links}};
    // An export of this very project names other sources' items too, and its own as "source:id" where an id is shared.
    const requirements::ItemSet& live = *state.items->live();
    QSet<requirements::ItemKey> labelled;
    for (const Item& item : import.contents.items) {
        const auto known = state.items->find({import.source, item.key.id}) ? std::nullopt : live.findLabel(item.key.id);
        if (known && live[*known].name == item.name && live[*known].text == item.text) {
            labelled.insert(live[*known].key);
        } else {
            versions.perturbed.items.push_back(item);
        }
    }
    for (const StoredItem& row : state.items->rows()) {
        if (row.item.key.source == import.source && !labelled.contains(row.item.key)) {
            versions.original.items.push_back(lastImported(row));
        }
    }
    for (const auto& decision : state.review->decisions()) {
        for (const Link& link : import.contents.links.empty() ? QList<Link>() : decision->standingLinks()) {
            if (link.ends.from.source == import.source && link.ends.to.source == import.source) {
                versions.original.links.push_back({link.ends.from.id, link.ends.to.id, link.type});
            }
        }
    }
    return versions;
}

graphs::Links linksOfVersions(const graphs::BySide<requirements::Contents>& versions, const graphs::Pins& pins,
                              const Progress& progress) {
    // Equal items are as good as each other, but one that was reworded must be likelier than all its rivals together.
    constexpr graphs::Thresholds thresholds{.matched = 0, .modified = 0.5};
    const Revision revision(versions, progress);
    const auto comparison =
        std::make_shared<const graphs::Comparison>(revision.graphs(), revision.completed({}), progress);
    graphs::Matching matching =
        graphs::methods().front().run(comparison, revision.guidance(graphs::IdUse::Auto, pins), {}, progress);
    for (graphs::NodeIndex node = 0; node < matching.counterparts.size(); ++node) {
        graphs::Candidate& counterpart = matching.counterparts[node];
        const bool isSame = counterpart.node == comparison->namesake(node) ||
                            revision.similarity(node, counterpart.node).value_or(0) > 0.999F;
        counterpart.score = isSame ? std::max(counterpart.score, float(thresholds.modified)) : counterpart.score;
    }
    return graphs::labelLinks(matching, thresholds, pins);
}

} // namespace

Parameter followParameter() {
    return {.key = "follow-renumbered",
            .label = Tr::tr("Follow renumbered items"),
            .help = Tr::tr("Find the items that the file has under other ids, by their wording and links, and give "
                           "them those ids along with their decisions."),
            .byDefault = false};
}

std::optional<QString> sourceByWording(const ItemStore& store, std::span<const Item> items) {
    const auto wordingOf = [](const Item& item) { return (item.name + u'\n' + item.text).simplified(); };
    QSet<QString> wordings;
    for (const Item& item : items) {
        wordings.insert(wordingOf(item));
    }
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
    QSet<QString> taken;
    for (const Item& item : import.contents.items) {
        taken.insert(item.key.id);
    }
    Renumbering renumbering;
    std::size_t found = 0;
    for (const graphs::Link& link : linksOfVersions(versions, pins, progress).nodes) {
        if (link.original == graphs::none) {
            break;
        }
        const QString& id = versions.original.items[link.original].key.id;
        found += link.isPair() ? 1 : 0;
        if (link.isPair() && id != versions.perturbed.items[link.perturbed].key.id) {
            renumbering.moves.push_back({id, versions.perturbed.items[link.perturbed].key.id});
        } else if (!link.isPair() && taken.contains(id)) {
            QString aside;
            for (int number = 1; aside.isEmpty() || taken.contains(aside) || state.items->find({import.source, aside});
                 ++number) {
                aside = id + u'~' + QString::number(number);
            }
            renumbering.setAside.push_back({id, aside});
        }
    }
    renumbering.coversSource = 2 * found > versions.original.items.size();
    return renumbering;
}

QStringList linesOf(const Renumbering& renumbering) {
    QStringList lines;
    for (const IdChange& move : renumbering.moves) {
        lines << Tr::tr("%1 was %2.").arg(move.to, move.from);
    }
    for (const IdChange& aside : renumbering.setAside) {
        lines << Tr::tr("%1 is taken for another item. The earlier one keeps its decisions as %2.")
                     .arg(aside.from, aside.to);
    }
    return lines;
}

} // namespace lw::project
