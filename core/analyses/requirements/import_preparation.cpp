#include "core/analyses/requirements/import_preparation.h"

#include "core/analyses/requirements/link_choice.h"
#include "core/base/tr.h"

#include <QLocale>

namespace lw::analyses {
namespace {

/// The phrases whose counts are not 0, each with its count.
QString counted(const QString& heading, std::initializer_list<std::pair<qsizetype, QString>> phrases) {
    QStringList parts;
    for (const auto& [count, phrase] : phrases) {
        if (count > 0) {
            parts << phrase.arg(QLocale().toString(count));
        }
    }
    return parts.isEmpty() ? QString() : heading.arg(parts.join(", "));
}

} // namespace

QStringList linesOf(const ImportSummary& summary) {
    QStringList lines{
        counted(Tr::tr("Items: %1."), {{summary.newItems, Tr::tr("%1 new")},
                                       {summary.changedItems, Tr::tr("%1 changed")},
                                       {summary.replacedEdits, Tr::tr("%1 of those in place of your own edit")},
                                       {summary.unchangedItems, Tr::tr("%1 unchanged")},
                                       {summary.deletedItems, Tr::tr("%1 of all those deleted by you and left so")},
                                       {summary.absentItems, Tr::tr("%1 not in this file and kept")}}),
        counted(Tr::tr("Ids: %1."),
                {{summary.renumberedItems, Tr::tr("%1 renumbered")},
                 {summary.guessedItems, Tr::tr("%1 of those by a guess (decisions on them need another look)")},
                 {summary.itemsSetAside, Tr::tr("%1 reused (the earlier item is kept under an id with a ~)")}}),
        counted(Tr::tr("Decisions: %1."),
                {{summary.followingDecisions, Tr::tr("%1 moved along")},
                 {summary.yieldingDecisions, Tr::tr("%1 given up for another on the same pair")},
                 {summary.decisionsToLookAt, Tr::tr("%1 kept and marked for another look")}}),
        counted(Tr::tr("Links: %1."),
                {{summary.newLinks, Tr::tr("%1 new")},
                 {summary.danglingLinks, Tr::tr("%1 of those to an item that is not in the project")},
                 {summary.knownLinks, Tr::tr("%1 known already")},
                 {summary.overruledLinks, Tr::tr("%1 left out because you decided otherwise")},
                 {summary.ignoredLinks, Tr::tr("%1 left out as deciding nothing")}})};
    lines.removeAll(QString());
    return lines;
}

bool listsSoughtLinks(const Parameters& choices, const QVariantMap& mapping, const QVariantMap& settings) {
    const auto typeColumn = std::ranges::find(choices, "type", &Parameter::key);
    const auto linkType = std::ranges::find(choices, "link-type", &Parameter::key);
    return settings.contains("from") && typeColumn != choices.end() && linkType != choices.end() &&
           typeColumn->valueIn(mapping) == "(none)" && !mapping.contains(linkType->key) &&
           linkType->byDefault == requirements::LinkType().name();
}

void takeAsSought(std::vector<requirements::LinkRecord>& links, const SimilarityRun& run, const QVariantMap& settings) {
    const requirements::ItemSet& items = *run.items();
    for (requirements::LinkRecord& record : links) {
        record.type = run.sought();
        const auto [from, to] = std::pair(items.findLabel(record.from), items.findLabel(record.to));
        if (from && to && run.isOneWay({.from = *from, .to = *to})) {
            const Ends ends = endsOf(items, {.from = *from, .to = *to});
            if (linkFor(ends, settings, &run).ends != ends) {
                std::swap(record.from, record.to);
            }
        }
    }
}

} // namespace lw::analyses
