#include "core/engines/rf2/delta.h"

#include "core/base/tr.h"
#include "core/engines/rf2/key_sort.h"

namespace lw::rf2 {
namespace {

RowList merged(const Release& previous, const std::vector<RowIndex>& published, const RowList& delta, bool replaces,
               const Progress& progress) {
    RowList rows;
    reserveLarge(rows, published.size() + delta.size());
    auto next = delta.begin();
    for (const RowIndex at : published) {
        const Row& row = previous[at];
        const quint64 place = textOrder(row.id);
        for (; next != delta.end() && textOrder((*next)->id) < place; ++next) {
            rows.push_back(*next);
        }
        if (!replaces || next == delta.end() || (*next)->id != row.id) {
            rows.push_back(&row);
        }
        if (at % 65536 == 0) {
            progress.checkpoint();
        }
    }
    rows.insert(rows.end(), next, delta.end());
    return rows;
}

} // namespace

void requireLaterDate(const Release& previous, Date date) {
    if (date == Date::None) {
        throw Error(adviceFor(Tr::tr("The release needs a date. Enter it under \"Release date\" as YYYYMMDD."),
                              Tr::tr("The release needs a date. Give it with --date YYYYMMDD.")));
    }
    if (date <= previous.date) {
        throw Error(Tr::tr("The release date %1 must be later than %2, the latest date of the previous release.")
                        .arg(toText(date), toText(previous.date)));
    }
}

std::vector<Row> deltaRows(const Diff& diff, Date date) {
    requireLaterDate(diff.previous(), date);
    std::vector<Row> rows;
    rows.reserve(std::size_t(diff.totals.realChanges()));
    for (const Link& link : diff.links) {
        if (isRealChange(link.change)) {
            rows.push_back(diff.outcomeOf(link));
            rows.back().date = date;
        }
    }
    return rows;
}

RowList inIdOrder(const std::vector<Row>& rows, const Progress& progress) {
    RowList ordered;
    for (const KeyedRow& each :
         sortedByKey(rows.size(), progress, [&](RowIndex at) { return textOrder(rows[at].id); })) {
        ordered.push_back(&rows[each.row]);
    }
    return ordered;
}

RowList nextSnapshot(const Release& previous, const RowList& delta, const Progress& progress) {
    return merged(previous, previous.snapshot, delta, true, progress);
}

RowList nextFull(const Release& previous, const RowList& delta, const Progress& progress) {
    return merged(previous, previous.full, delta, false, progress);
}

} // namespace lw::rf2
