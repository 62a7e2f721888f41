#include "core/analyses/bridges/own_tables.h"
#include "core/analyses/requirements/coverage/coverage.h"
#include "core/base/setting_keys.h"
#include "core/engines/requirements/ranking/scope.h"
#include "core/io/tables/dates.h"

namespace lw::analyses {
namespace {

/// A cluster goes by its first item.
QString clusterNameOf(const Review& review, requirements::ItemIndex item) {
    return review.items()->label(review.clusters().members(review.clusters().clusterOf(item)).front());
}

/// In small letters, as columns are named in any case elsewhere. One with the name of a field of ours gives way.
OwnTables::Values furtherColumnsOf(const requirements::Item& item) {
    static const QStringList taken{"id",        "title",   "name",         "text",   "source",      "created_at",
                                   "component", "cluster", "cluster_size", "ctx_id", "trace_level", "trace_state"};
    OwnTables::Values values;
    for (const requirements::Field& field : item.fields) {
        const QString lower = field.name.toLower();
        const QString name = taken.contains(lower) ? "column_" + lower : lower;
        if (const auto same = std::ranges::find(values, name, &std::pair<QString, QString>::first);
            same != values.end()) {
            same->second += "; " + field.value;
        } else {
            values.append({name, field.value});
        }
    }
    return values;
}

/// Returns the sets that are chosen in Similarity. Without those, the items that call themselves high-level are traced
/// to all others, and a note says so.
SharedSets setsForRules(const ProjectState& state, OwnTables& tables) {
    QVariantMap settings = state.settings.value(requirementsName);
    if (SharedSets chosen = TracedSets::of(state.items, settings)) {
        if (!chosen->problem().isEmpty()) {
            tables.note(Tr::tr("Coverage was not checked.") + u' ' + chosen->problem());
        }
        return chosen;
    }
    for (const QString field : {"level", "component"}) {
        for (const QString value : {"high", "high-level", "stakeholder"}) {
            const QString condition = field + u'=' + value;
            if (std::ranges::any_of(state.items->live()->all(),
                                    [&](const auto& item) { return meets(item, condition); })) {
                tables.note(Tr::tr("No sets are chosen in Similarity, so the items with %1 count as high-level.")
                                .arg(condition));
                return TracedSets::of(state.items,
                                      {{keys::from, condition}, {keys::covering, settings.value(keys::covering)}});
            }
        }
    }
    return nullptr;
}

OwnTables::Values traceColumnsOf(const Coverage* coverage, requirements::ItemIndex item) {
    const Level level =
        coverage && !coverage->items().isRemoved(item) ? coverage->sets()->levels()[position(item)] : Level::Neither;
    if (!coverage || level == Level::Neither) {
        return {{"trace_level", "none"}, {"trace_state", "none"}};
    }
    return {{"trace_level", level == Level::High ? "high" : "low"}, {"trace_state", keyOf(coverage->stateOf(item))}};
}

void addItemRow(OwnTables& tables, const Review& review, const Coverage* coverage, requirements::ItemIndex index) {
    const requirements::Item& item = (*review.items())[index];
    const QString label = review.items()->label(index);
    const OwnTables::Values own{{"id", label},
                                {"title", item.title()},
                                {"name", item.name},
                                {"text", item.text},
                                {"source", item.key.source},
                                {"created_at", item.createdAt ? io::isoDate(*item.createdAt) : QString()},
                                {"component", item.components.join("; ")}};
    tables.add(
        "items", {label, {item.key.source, item.key.id}}, own + furtherColumnsOf(item),
        traceColumnsOf(coverage, index) +
            OwnTables::Values{{"cluster", clusterNameOf(review, index)},
                              {"cluster_size",
                               QString::number(review.clusters().members(review.clusters().clusterOf(index)).size())}});
}

/// `isJudged` is false of an imported link that stands whatever the verdict on its pair.
void addLinkRow(OwnTables& tables, const Review& review, const LinkDecision& decision, const Link& link,
                bool isJudged) {
    const auto pair = pairIn(*review.items(), link.ends);
    if (!pair) {
        return;
    }
    const QStringList words{review.items()->label(pair->from), link.type.name(), review.items()->label(pair->to)};
    const bool imported = !isJudged || decision.detail.imported;
    const std::optional<double>& score = decision.detail.score;
    const auto& [from, to] = link.ends;
    // In the link's own direction, since the order of its ends' ids changes when they are renumbered.
    const QString texts = fingerprintOf(link.ends, &(*review.items())[pair->from], &(*review.items())[pair->to]);
    tables.add("links",
               {words.join(u'/'),
                {from.source, from.id, link.type.name(), to.source, to.id},
                endsOf(subjectOf(link.ends)) == link.ends ? texts : swappedFingerprint(texts)},
               {{"title", words.join(u' ')},
                {"from", words[0]},
                {"type", words[1]},
                {"to", words[2]},
                {"verdict", wordOf(isJudged ? decision.verdict() : Verdict::Accepted)}},
               {{"look_again", yesOrNo(isJudged && decision.isSuspect)},
                {"imported", yesOrNo(imported)},
                {"author", imported ? QString() : decision.decided->author},
                {"note", decision.entry->judgement.note},
                {"score", score ? QString::number(*score, 'f', 4) : QString()},
                {"from_cluster", clusterNameOf(review, pair->from)},
                {"to_cluster", clusterNameOf(review, pair->to)}});
}

} // namespace

LoadedData requirementRecords(const SharedReview& decided, const ProjectState& state, const Progress& progress) {
    const Review& review = *decided;
    OwnTables tables(RecordSource::Requirements, progress);
    const SharedSets sets = setsForRules(state, tables);
    const SharedCoverage coverage = sets ? std::make_shared<const Coverage>(sets, decided) : nullptr;
    for (const requirements::ItemIndex item : review.items()->indices()) {
        addItemRow(tables, review, coverage.get(), item);
    }
    for (const auto& decision : review.decisions()) {
        for (const Link& link : decision->verdict() == Verdict::Undecided ? QList<Link>() : decision->detail.links) {
            addLinkRow(tables, review, *decision, link, true);
        }
        for (const Link& link : decision->detail.others) {
            addLinkRow(tables, review, *decision, link, false);
        }
    }
    // An item by itself is the pair that has it at both ends.
    return tables.finish([items = review.items()](const rules::Record& record) {
        const auto keyIn = [&](std::string_view field) {
            const auto item = items->findLabel(fieldOf(record, record.group == "items" ? "id" : field));
            return item ? (*items)[*item].key : requirements::ItemKey();
        };
        return subjectOf(Ends{keyIn("from"), keyIn("to")});
    });
}

} // namespace lw::analyses
