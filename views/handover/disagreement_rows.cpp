#include "views/handover/disagreement_rows.h"

#include "core/base/tr.h"

namespace lw::views {

QString sideLabel(handover::Keep side) {
    return std::array{Tr::tr("Mine"), Tr::tr("Theirs"), Tr::tr("Disputed")}.at(std::size_t(side));
}

QList<lists::Column> DisagreementRows::columns() const {
    using Kind = lists::Column::Kind;
    return {{"settled", Tr::tr("Settled"), Kind::Mark},
            {"keep", Tr::tr("Keep")},
            {"kind", Tr::tr("Kind")},
            {"subject", Tr::tr("Subject"), Kind::Long},
            {.key = "mine", .title = sideLabel(handover::Keep::Mine), .kind = Kind::Long, .counterpart = "theirs"},
            {.key = "theirs", .title = sideLabel(handover::Keep::Theirs), .kind = Kind::Long, .counterpart = "mine"}};
}

lists::Mark DisagreementRows::mark(qsizetype row) const {
    return m_choices.contains((*m_all)[row].id) ? lists::Mark::Accepted : lists::Mark::Open;
}

QVariant DisagreementRows::cell(qsizetype row, int column) const {
    const handover::Disagreement& each = (*m_all)[row];
    const bool isSettled = m_choices.contains(each.id);
    switch (column) {
    case 0:
        return isSettled ? Tr::tr("Settled") : markLabel(lists::Mark::Open);
    case 1:
        return isSettled ? sideLabel(m_choices[each.id]) : markLabel(lists::Mark::Open);
    case 2:
        return handover::labelOf(each.kind);
    case 3:
        return each.subject;
    default:
        return column == 4 ? handover::excerptsOf(each).first : handover::excerptsOf(each).second;
    }
}

} // namespace lw::views
