#include "core/project/requirements/import_plan.h"

#include "core/base/tr.h"
#include "core/project/decision_edits.h"
#include "core/project/requirements/item_import.h"
#include "core/project/requirements/link_import.h"

namespace lw::project {
namespace {

bool sameWording(const requirements::Item& first, const requirements::Item& second) {
    return (!first.name.isEmpty() && first.name == second.name) || (!first.text.isEmpty() && first.text == second.text);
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
        if (agreeing * 2 >= shared && agreeing > bestAgreeing) {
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
