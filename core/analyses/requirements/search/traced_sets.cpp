#include "core/analyses/requirements/search/traced_sets.h"

#include "core/analyses/analysis.h"
#include "core/analyses/requirements/review/attributes.h"
#include "core/analyses/requirements/review/set_direction.h"
#include "core/analyses/requirements/search/link_choice.h"
#include "core/base/setting_keys.h"
#include "core/engines/requirements/methods/search_settings.h"

namespace lw::analyses {

Parameter coveringParameter() {
    return {.key = keys::covering,
            .label = Tr::tr("Covering links"),
            .help = Tr::tr("The types of link that cover a requirement, separated by commas. By default they are the "
                           "type that Accept records, and those that say that one item refines, satisfies, implements, "
                           "verifies, traces to or derives from another."),
            .byDefault = QString()};
}

bool isCoveringType(const requirements::LinkType& type, const QVariantMap& settings) {
    if (const Watch watch = Watch::of(settings); !watch.covering.isEmpty()) {
        return watch.isChosenToCover(type);
    }
    return isTraceType(type) || (type == soughtType(settings) && mayTrace(type));
}

QVariantMap coverageSettings(const QVariantMap& settings) {
    return withOnly(settings, {keys::from, keys::to, keys::acceptAs, keys::covering});
}

SharedSets TracedSets::of(const std::shared_ptr<const ItemStore>& store, const QVariantMap& settings,
                          const SharedSets& earlier) {
    if (settings.value(keys::from).toString().isEmpty() || store->live()->empty()) {
        return nullptr;
    }
    QVariantMap own = coverageSettings(settings);
    return earlier && earlier->m_store == store && earlier->m_settings == own
               ? earlier
               : std::make_shared<const TracedSets>(store, std::move(own));
}

QString TracedSets::conditionOf(Level level) const {
    const QString condition = m_settings.value(level == Level::High ? keys::from : keys::to).toString();
    return condition.isEmpty() ? condition
                               : condition.section(u'=', 0, 0).trimmed() + u'=' + condition.section(u'=', 1).trimmed();
}

QString TracedSets::nameOf(Level level) const {
    return conditionOf(level).isEmpty() ? Tr::tr("all other items") : conditionOf(level);
}

const TracedSets::Found& TracedSets::found() const {
    std::call_once(m_finding, [this] { m_found = find(); });
    return m_found;
}

TracedSets::Found TracedSets::find() const {
    const requirements::ItemSet& all = *items();
    Found found{.levels = std::vector(all.size(), Level::Neither)};
    requirements::Scope scope;
    if (const auto error = attempt([&] { scope = requirements::setsOf(all, m_settings); }).error) {
        found.problem = error->message();
        return found;
    }
    for (const requirements::ItemIndex item : scope.queries) {
        found.levels[position(item)] = Level::High;
    }
    const auto [high, low] = std::pair(conditionOf(Level::High), conditionOf(Level::Low));
    for (const requirements::ItemIndex item : m_store->outline()) {
        Level& level = found.levels[position(item)];
        if (all.isRemoved(item)) {
            const Level other = low.isEmpty() || meets(all[item], low) ? Level::Low : Level::Neither;
            level = meets(all[item], high) ? Level::High : other;
            continue;
        }
        level = level == Level::Neither && scope.candidates[position(item)] ? Level::Low : level;
        found.members.at(std::size_t(level)).push_back(item);
        found.hasSections = found.hasSections || !all[item].sectionPath().isEmpty();
    }
    if (found.members[0].empty() || found.members[1].empty()) {
        return {.problem = found.members[0].empty() ? Tr::tr("The first set has no items.")
                                                    : Tr::tr("The second set has no item that is not in the first."),
                .levels = std::vector(all.size(), Level::Neither)};
    }
    return found;
}

} // namespace lw::analyses
