#include "core/store/setting_edits.h"

namespace lw::store {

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

} // namespace lw::store
