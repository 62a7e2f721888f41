#include "core/analyses/requirements/batch_run.h"

#include "core/analyses/requirements/import_plan.h"
#include "core/engines/requirements/methods/search_settings.h"
#include "core/store/item_store.h"

namespace lw::analyses {

QVariantMap batchSettings(const store::ProjectState& state, const QVariantMap& given) {
    QVariantMap settings = state.settings.value(requirementsAnalysis);
    const Parameters scope = requirements::scopeParameters();
    if (std::ranges::any_of(scope, [&](const Parameter& parameter) { return given.contains(parameter.key); })) {
        for (const Parameter& parameter : scope) {
            settings.remove(parameter.key);
        }
    }
    settings.insert(given);
    return settings;
}

SharedReview reviewOfOutsideItems(const store::ProjectState& state, std::vector<requirements::Item> items) {
    QStringList taken;
    for (auto first = items.begin(); first != items.end() && !state.items->rows().empty();) {
        const QString file = first->key.source;
        const std::span ofFile(
            first, std::find_if(first, items.end(), [&](const auto& item) { return item.key.source != file; }));
        QString source = sourceOf(*state.items, ofFile).value_or(QString());
        if (source.isEmpty() || taken.contains(source)) {
            source = unusedSource(state.items->sources() + taken, file);
        }
        taken << source;
        for (requirements::Item& item : ofFile) {
            item.key.source = source;
        }
        first += std::ssize(ofFile);
    }
    return Review::of(std::make_shared<const requirements::ItemSet>(std::move(items)), *state.history, state.settings);
}

} // namespace lw::analyses
