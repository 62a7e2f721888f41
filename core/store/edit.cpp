#include "core/store/edit.h"

namespace lw::store {

void Steps::apply(const Edit& edit) {
    if (Edit reversal = edit.apply(draft); reversal.apply) {
        m_reversals.insert(m_reversals.begin(), std::move(reversal));
    }
}

Edit Steps::reversal() const {
    return m_reversals.empty() ? Edit() : inSequence(m_reversals);
}

Edit changeSettings(const QString& section, const QVariantMap& changes) {
    return {[section, changes](Draft& draft) {
        QVariantMap values = draft.state.settings.value(section);
        QVariantMap before;
        for (const auto& [key, value] : changes.asKeyValueRange()) {
            if (values.value(key) != value) {
                before.insert(key, values.take(key));
                if (!value.isNull()) {
                    values.insert(key, value);
                }
            }
        }
        if (before.isEmpty()) {
            return Edit();
        }
        draft.state.settings.insert(section, values);
        storeSettings(draft.database, section, values);
        return changeSettings(section, before);
    }};
}

Edit keepingSettings(const QString& section, const QStringList& keys, Edit edit) {
    return {[section, keys, edit = std::move(edit)](Draft& draft) {
        QVariantMap before;
        for (const QString& key : keys) {
            before.insert(key, draft.state.settings.value(section).value(key));
        }
        const Edit reversal = edit.apply(draft);
        return reversal.apply ? keepingSettings(section, keys, inSequence({reversal, changeSettings(section, before)}))
                              : Edit();
    }};
}

Edit inSequence(std::vector<Edit> edits) {
    return {[edits = std::move(edits)](Draft& draft) {
        Steps steps(draft);
        std::ranges::for_each(edits, [&](const Edit& edit) { steps.apply(edit); });
        return steps.reversal();
    }};
}

} // namespace lw::store
