#include "core/analyses/requirements/search/queue_scope.h"

#include "core/analyses/requirements/search/item_rows.h"
#include "core/base/error.h"
#include "core/engines/requirements/methods/search_settings.h"
#include "core/engines/requirements/ranking/candidates.h"
#include "core/lists/filter.h"

namespace lw::analyses {

using requirements::ItemIndex;
using requirements::Pair;

Parameter leaveOutParameter() {
    return {.key = keys::leaveOut,
            .label = Tr::tr("Leave out"),
            .help = Tr::tr("Items that pass this filter, such as status=closed, are compared with no other."),
            .byDefault = QString()};
}

QueueScope::QueueScope(requirements::SharedItems items, const QVariantMap& settings)
    : m_items(std::move(items)), m_scope(requirements::scopeOf(*m_items, settings)), m_isQuery(m_items->size()),
      m_ages(m_items->size()), m_wantsNewItems(settings.value(keys::onlyNew).toBool()) {
    if (const QString filter = leaveOutParameter().valueIn(settings).toString().trimmed(); !filter.isEmpty()) {
        // An item that is asked for by its id is compared all the same.
        const std::vector<ItemIndex> asked = settings.contains(keys::item) ? m_scope.queries : std::vector<ItemIndex>();
        const bool hadQueries = !m_scope.queries.empty();
        leaveOut(filter);
        m_scope.queries = asked.empty() ? m_scope.queries : asked;
        if ((hadQueries && m_scope.queries.empty()) || std::ranges::count(m_scope.candidates, true) == 0) {
            throw Error(Tr::tr("Leaving out \"%1\" leaves no items to compare. Change that filter.").arg(filter));
        }
    }
    for (const ItemIndex query : m_scope.queries) {
        m_isQuery[position(query)] = true;
    }
    for (quint32 age = 0; const ItemIndex item : requirements::orderByAge(*m_items)) {
        m_ages[position(item)] = age++;
    }
}

void QueueScope::leaveOut(const QString& filter) {
    lists::Selection selection;
    try {
        selection = lists::selectRows(ItemRows(m_items), filter, Progress());
    } catch (const Error& error) {
        throw Error(Tr::tr("The filter for the items to leave out cannot be used. %1").arg(error.message()));
    }
    std::vector<bool> isLeftOut(m_items->size());
    for (const quint32 row : selection.rows) {
        isLeftOut[row] = true;
        m_scope.candidates[row] = false;
    }
    std::erase_if(m_scope.queries, [&](ItemIndex query) { return isLeftOut[position(query)]; });
    m_leftOut << (selection.rows.empty() ? Tr::tr("No item passes \"%1\", so none is left out.")
                                         : Tr::plural("%Ln {item is|items are} left out of the search by \"%1\".",
                                                      std::ssize(selection.rows)))
                     .arg(filter)
              << selection.notes;
}

QString QueueScope::whyNothingIsCompared() const {
    if (m_items->size() < 2) {
        return Tr::tr("Nothing was compared, because there is only one item.");
    }
    if (m_scope.queries.empty() && m_wantsNewItems) {
        return Tr::tr("Nothing was compared, because only new items were asked for and the last import added none.");
    }
    return m_scope.queries.empty() || std::ranges::count(m_scope.candidates, true) == 0
               ? Tr::tr("Nothing was compared, because all items of one set were removed upstream.")
               : QString();
}

bool QueueScope::inScope(ItemIndex query, ItemIndex candidate) const {
    return m_isQuery[position(query)] && m_scope.candidates[position(candidate)] &&
           (!m_scope.earlierOnly || m_ages[position(candidate)] < m_ages[position(query)]);
}

bool QueueScope::runsBackwards(const Pair& pair) const {
    const bool forwards = inScope(pair.from, pair.to);
    return forwards == inScope(pair.to, pair.from) ? m_ages[position(pair.from)] < m_ages[position(pair.to)]
                                                   : !forwards;
}

Pair QueueScope::oriented(const Pair& pair) const {
    return runsBackwards(pair) ? Pair{.from = pair.to, .to = pair.from, .score = pair.score} : pair;
}

} // namespace lw::analyses
