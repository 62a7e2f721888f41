#include "core/analyses/bridges/own_tables.h"
#include "core/analyses/requirements/review.h"
#include "core/io/dates.h"

namespace lw::analyses {
namespace {

/// A cluster goes by its first item.
QString clusterNameOf(const Review& review, requirements::ItemIndex item) {
    return review.items()->label(review.clusters().members(review.clusters().clusterOf(item)).front());
}

/// In small letters, as columns are named in any case elsewhere. One with the name of a field of ours gives way.
OwnTables::Values furtherColumnsOf(const requirements::Item& item) {
    static const QStringList taken{"id",         "title",     "name",    "text",         "source",
                                   "created_at", "component", "cluster", "cluster_size", "ctx_id"};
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

void addItemRow(OwnTables& tables, const Review& review, requirements::ItemIndex index) {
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
        {{"cluster", clusterNameOf(review, index)},
         {"cluster_size", QString::number(review.clusters().members(review.clusters().clusterOf(index)).size())}});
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

LoadedData requirementRecords(const Review& review, const Progress& progress) {
    OwnTables tables(RecordSource::Requirements, progress);
    for (const requirements::ItemIndex item : review.items()->indices()) {
        addItemRow(tables, review, item);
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
