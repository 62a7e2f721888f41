#include "core/engines/requirements/ranking/default/context.h"

#include "core/engines/requirements/ranking/best_pairs.h"
#include "core/engines/requirements/ranking/default/recipe.h"
#include "core/engines/requirements/text/string_table.h"

#include <bit>

namespace lw::requirements {
namespace {

constexpr double undatedDay = -1e15;
constexpr quint32 componentBitCount = 64;

/// Returns the factor, moved towards 1 as the texts become nearly identical.
double lifted(double factor, double text) {
    if (text >= recipe::nearlyIdentical) {
        return 1;
    }
    const double lift = (text - recipe::nearlyIdenticalFrom) / (recipe::nearlyIdentical - recipe::nearlyIdenticalFrom);
    return factor + (1 - factor) * std::max(lift, 0.0);
}

} // namespace

Context::Context(const ItemSet& items, const Extent& extent, bool useTime, bool useComponents)
    : m_facts(items.size(), {.day = undatedDay}) {
    if (useTime && extent.hasDates()) {
        readDates(items, extent);
    }
    if (useComponents && extent.hasComponents) {
        readComponents(items);
    }
}

void Context::readDates(const ItemSet& items, const Extent& extent) {
    constexpr qint64 millisecondsPerHour = 3'600'000;
    constexpr double millisecondsPerDay = 24 * millisecondsPerHour;
    const auto dayOf = [&](qint64 time) { return (double(time) - double(extent.oldest)) / millisecondsPerDay; };
    m_span = dayOf(extent.newest);
    for (const ItemIndex index : items.indices()) {
        if (const std::optional<qint64> createdAt = items[index].createdAt) {
            m_facts[position(index)].day = dayOf(*createdAt);
            m_knowsHours = m_knowsHours || (*createdAt - extent.oldest) % millisecondsPerHour != 0;
        }
    }
}

void Context::readComponents(const ItemSet& items) {
    StringTable names;
    std::vector<quint32> numbers;
    m_components = {items.size(), [&](const auto& add) {
                        for (const ItemIndex index : items.indices()) {
                            numbers.clear();
                            for (const QString& component : items[index].components) {
                                numbers.push_back(names.intern(component.toCaseFolded()));
                            }
                            std::ranges::sort(numbers);
                            for (const quint32 number : numbers) {
                                add(position(index), number);
                                m_facts[position(index)].componentBits |= quint64(1) << (number % componentBitCount);
                            }
                        }
                    }};
    m_bitsAreExact = names.size() <= componentBitCount;
}

double Context::daysApart(ItemIndex first, ItemIndex second) const {
    return std::min(std::abs(queryDay(first) - candidateDay(second)), m_span);
}

double Context::timeFactor(ItemIndex first, ItemIndex second) const {
    return std::pow(1 + daysApart(first, second) / recipe::timeScaleDays, recipe::timePower);
}

double Context::componentFactor(ItemIndex first, ItemIndex second) const {
    return isApart(first, second) ? recipe::unsharedComponentFactor : 1;
}

bool Context::isApart(ItemIndex first, ItemIndex second) const {
    if (m_components.size() == 0) {
        return false;
    }
    bool shared = (m_facts[position(first)].componentBits & m_facts[position(second)].componentBits) != 0;
    if (!m_bitsAreExact && shared) {
        const std::span<const quint32> others = m_components[position(second)];
        shared = std::ranges::any_of(m_components[position(first)],
                                     [&](quint32 component) { return std::ranges::binary_search(others, component); });
    }
    return !shared;
}

Score Context::score(ItemIndex first, ItemIndex second, double text) const {
    if (first == typedText) {
        return {.ranking = text, .text = text};
    }
    return {.ranking = text * lifted(timeFactor(first, second) * componentFactor(first, second), text), .text = text};
}

float Context::estimate(ItemIndex first, ItemIndex second, float text) const {
    // The bits of a float grow nearly as its logarithm does, so scaling them raises it to a power.
    constexpr auto one = std::bit_cast<qint32>(1.0F);
    const auto base = std::bit_cast<qint32>(float(1 + daysApart(first, second) * (1 / recipe::timeScaleDays)));
    const auto time = std::bit_cast<float>(one + qint32(recipe::timePower * (base - one)));
    return text * float(lifted(time * componentFactor(first, second), text));
}

} // namespace lw::requirements
