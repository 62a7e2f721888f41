#pragma once

#include "core/engines/requirements/ranking/ranking.h"

/// Items for the engine's tests.

namespace lw::test {

constexpr qint64 dayInMilliseconds = 86'400'000;

constexpr requirements::ItemIndex at(std::size_t place) {
    return requirements::ItemIndex(place);
}

/// Those without an id get "I0", "I1" and so on.
requirements::SharedItems setOf(std::vector<requirements::Item> items);
requirements::SharedItems setOfTexts(const QStringList& texts);

/// Seeded items about a few topics, over ten years and in no order. Some lack a name, text, date or component.
std::vector<requirements::Item> inventedItems(std::size_t count, quint32 seed);

requirements::SharedRanking rankingOf(const requirements::SharedItems& items, const QVariantMap& settings = {},
                                      int threads = 2);

/// What Ranking::neighbours() promises, from score() alone.
std::vector<requirements::Pair> plainNeighbours(const requirements::Ranking& ranking, const requirements::Scope& scope,
                                                const requirements::Search& search);

} // namespace lw::test
