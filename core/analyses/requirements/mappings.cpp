#include "core/analyses/requirements/mappings.h"

#include <QCryptographicHash>

namespace lw::analyses {

QString layoutOf(const requirements::Document& document) {
    const QString columns = document.columns().join(u'\n');
    return QString::fromLatin1(QCryptographicHash::hash(columns.toUtf8(), QCryptographicHash::Sha1).toHex());
}

QVariantMap rememberedMapping(const store::ProjectState& state, const QString& layout) {
    return state.settings.value(mappingsSection).value(layout).toMap();
}

QVariantMap withMapping(const store::ProjectState& state, const QString& layout, const QVariantMap& mapping) {
    // The same columns may hold another type of link or order of dates next time.
    QVariantMap columns;
    for (const char* key : {"id", "name", "text", "created", "component"}) {
        if (mapping.contains(key)) {
            columns.insert(key, mapping[key]);
        }
    }
    QVariantMap mappings = state.settings.value(mappingsSection);
    if (!columns.isEmpty()) {
        mappings.insert(layout, columns);
    }
    return mappings;
}

} // namespace lw::analyses
