#include "core/analyses/requirements/review/judged_wordings.h"

namespace lw::analyses {
namespace {

void keepJudgedWordings(Draft& draft, const ItemStore& before) {
    QHash<QString, const requirements::Item*> replaced;
    for (const StoredItem& row : draft.state.items->rows()) {
        const StoredItem* old = before.find(row.item.key);
        if (old && (old->item.name != row.item.name || old->item.text != row.item.text)) {
            replaced.insert(hashOfWording(old->item), &old->item);
        }
    }
    if (replaced.isEmpty()) {
        return;
    }
    QVariantMap kept = draft.state.settings.value(judgedWordingsSection);
    const qsizetype known = kept.size();
    for (const SharedDecision& entry : draft.state.history->entries()) {
        for (const QString& hash : entry->judgement.fingerprint.split(u'/')) {
            if (const requirements::Item* item = replaced.take(hash)) {
                kept.insert(hash, QStringList{item->name, item->text});
            }
        }
    }
    if (kept.size() > known) {
        store::storeSettings(draft.database, judgedWordingsSection, kept);
        draft.state.settings.insert(judgedWordingsSection, kept);
    }
}

Edit keepingWordings(Edit edit) {
    return {[edit = std::move(edit)](Draft& draft) {
        const auto before = draft.state.items;
        Edit reversal = edit.apply(draft);
        if (!reversal.apply) {
            return reversal;
        }
        keepJudgedWordings(draft, *before);
        return keepingWordings(std::move(reversal));
    }};
}

} // namespace

QString hashOfWording(const requirements::Item& item) {
    return fingerprintOf({}, &item, nullptr).section(u'/', 0, 0);
}

Edit putItems(std::vector<StoredItem> rows) {
    return keepingWordings(storeItems(std::move(rows)));
}

std::optional<requirements::Item> judgedWording(const ProjectState& state, const Ends& ends,
                                                const Judgement& judgement) {
    const int side = endsOf(subjectOf(ends)) == ends ? 0 : 1;
    const QString hash = judgement.fingerprint.section(u'/', side, side);
    const StoredItem* now = state.items->find(ends.from);
    if (!now || hashOfWording(now->item) == hash) {
        return std::nullopt;
    }
    if (now->asImported && hashOfWording(*now->asImported) == hash) {
        return now->asImported;
    }
    const QStringList parts = state.settings.value(judgedWordingsSection).value(hash).toStringList();
    if (parts.size() != 2) {
        return std::nullopt;
    }
    return requirements::Item{.key = ends.from, .name = parts.first(), .text = parts.last()};
}

} // namespace lw::analyses
