#pragma once

#include "core/analyses/vocabulary.h"
#include "core/base/parameter.h"
#include "core/engines/requirements/link_type.h"

#include <mutex>

namespace lw::analyses {

/// Says which of two compared sets an item is in. The first set is the high level.
enum class Level : quint8 { High, Low, Neither };

constexpr Level otherLevel(Level level) {
    return level == Level::High ? Level::Low : Level::High;
}

/// Returns the setting that names the types of link that cover.
Parameter coveringParameter();
/// Returns whether a link of this type covers under these settings, whichever way it runs.
bool isCoveringType(const requirements::LinkType& type, const QVariantMap& settings);
/// Returns only the settings on which coverage depends.
QVariantMap coverageSettings(const QVariantMap& settings);

/// Holds the two sets that are traced to each other. Their members are found when they are first asked for, by any
/// thread, so the window makes this object without waiting and no decision finds them again.
class TracedSets {
public:
    TracedSets(std::shared_ptr<const ItemStore> store, QVariantMap settings)
        : m_store(std::move(store)), m_settings(std::move(settings)) {}

    /// Returns null unless the settings compare two sets, and the earlier sets if they still hold.
    static std::shared_ptr<const TracedSets> of(const std::shared_ptr<const ItemStore>& store,
                                                const QVariantMap& settings,
                                                const std::shared_ptr<const TracedSets>& earlier = {});

    const std::shared_ptr<const ItemStore>& store() const { return m_store; }
    const requirements::SharedItems& items() const { return m_store->live(); }
    const QVariantMap& settings() const { return m_settings; }
    /// Returns the set's FIELD=VALUE. That of the second set is empty if it takes all other items.
    QString conditionOf(Level level) const;
    QString nameOf(Level level) const;

    /// Returns why the sets cannot be compared, in which case they have no members, or else an empty string.
    const QString& problem() const { return found().problem; }
    /// An item that meets both conditions is in the first set. One that was removed upstream has the level that it had.
    const std::vector<Level>& levels() const { return found().levels; }
    /// Returns the set's items in the order of their documents, without those that were removed upstream.
    const std::vector<requirements::ItemIndex>& members(Level level) const {
        return found().members.at(std::size_t(level));
    }
    bool hasSections() const { return found().hasSections; }

private:
    struct Found {
        QString problem;
        std::vector<Level> levels;
        std::array<std::vector<requirements::ItemIndex>, 3> members;
        bool hasSections = false;
    };

    const Found& found() const;
    Found find() const;

    std::shared_ptr<const ItemStore> m_store;
    QVariantMap m_settings;
    mutable std::once_flag m_finding;
    mutable Found m_found;
};

using SharedSets = std::shared_ptr<const TracedSets>;

} // namespace lw::analyses
