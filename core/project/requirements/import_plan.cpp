#include "core/project/requirements/import_plan.h"

#include "core/base/tr.h"
#include "core/project/decision_edits.h"
#include "core/project/requirements/item_import.h"
#include "core/project/requirements/link_import.h"

#include <QSet>

namespace lw::project {
namespace {

QSet<QString> wordsOf(const requirements::Item& item) {
    const QStringList words = (item.name + u' ' + item.text).toCaseFolded().simplified().split(u' ');
    return {words.begin(), words.end()};
}

/// The same name, the same text, or more than half of their words in common.
bool sameWording(const requirements::Item& first, const requirements::Item& second) {
    if ((!first.name.isEmpty() && first.name == second.name) || (!first.text.isEmpty() && first.text == second.text)) {
        return true;
    }
    const auto [own, others] = std::pair(wordsOf(first), wordsOf(second));
    return (own & others).size() * 2 > (own | others).size();
}

} // namespace

std::optional<QString> sourceOf(const ItemStore& store, std::span<const requirements::Item> items) {
    std::optional<QString> best;
    qsizetype bestAgreeing = 0;
    for (const QString& source : store.sources()) {
        qsizetype shared = 0;
        qsizetype agreeing = 0;
        for (const requirements::Item& item : items) {
            if (const StoredItem* old = store.find({.source = source, .id = item.key.id})) {
                ++shared;
                agreeing += sameWording(old->item, item) ? 1 : 0;
            }
        }
        if (agreeing * 4 >= shared * 3 && agreeing > bestAgreeing) {
            best = source;
            bestAgreeing = agreeing;
        }
    }
    return best;
}

QString unusedSource(const QStringList& taken, const QString& name) {
    QString unused = name;
    for (int number = 2; taken.contains(unused, Qt::CaseInsensitive); ++number) {
        unused = QStringLiteral("%1-%2").arg(name, QString::number(number));
    }
    return unused;
}

ImportSummary summarize(const ProjectState& state, const Import& import, const Progress& progress) {
    ImportSummary summary;
    const ItemImport items(state, import, summary, progress);
    decisionsOfLinks(*state.history, import, items, summary, progress);
    return summary;
}

Edit importContents(std::shared_ptr<const Import> import) {
    return {[import = std::move(import)](Draft& draft) {
        ImportSummary summary;
        const ItemImport items(draft.state, *import, summary, draft.progress);
        std::vector<Decision> decisions =
            decisionsOfLinks(*draft.state.history, *import, items, summary, draft.progress);
        return inSequence({putItems(items.rows()), recordDecisions(std::move(decisions))}).apply(draft);
    }};
}

} // namespace lw::project
