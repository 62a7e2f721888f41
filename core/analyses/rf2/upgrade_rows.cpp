#include "core/analyses/rf2/upgrade_rows.h"

#include "core/analyses/rf2/concept_rows.h"

namespace lw::analyses {

QString UpgradeRows::explanationOf(qsizetype row) const {
    return (describe(*m_run->diff, at(row)) + u' ' + replacementsText(*m_run->diff, at(row))).trimmed();
}

QList<lists::Column> UpgradeRows::columns() const {
    using enum lists::Column::Kind;
    using Kind = rf2::UpgradeItem::Kind;
    const auto kinds = mapped(std::array{Kind::RetiredConcept, Kind::Overtaken, Kind::HiddenChange, Kind::Duplicate},
                              [](Kind kind) { return Parameter::Choice{wordingOf(kind).key, wordingOf(kind).label}; });
    return {
        {"kind", Tr::tr("After the upgrade"), Short, {}, false, kinds},
        {"relationship", Tr::tr("Relationship"), Long},
        {"replacements", Tr::tr("Replacements"), Long, Tr::tr("What the base offers in place of the retired concept.")},
        {"change", Tr::tr("In this release"), Short, Tr::tr("What this release does with the row.")},
        {"concept", Tr::tr("Concept"), Short, {}, true},
        {"id", Tr::tr("Id"), Short, {}, true},
        {"module", Tr::tr("Module"), Short, {}, true}};
}

QVariant UpgradeRows::cell(qsizetype row, int column) const {
    const rf2::Diff& diff = *m_run->diff;
    const rf2::UpgradeItem& item = at(row);
    switch (column) {
    case 0:
        return wordingOf(item.kind).label;
    case 1:
        return QStringList{shortName(diff, item.row.source), shortName(diff, item.row.member.type),
                           shortName(diff, item.row.member.destination)}
            .join(" → ");
    case 2:
        return replacementsText(diff, item);
    case 3:
        return wordingOf(changeOf(diff, item)).label;
    case 4:
        return toText(item.row.source);
    case 5:
        return toText(item.row.id);
    default:
        return shortName(diff, item.row.module);
    }
}

quint64 UpgradeRows::identity(qsizetype row) const {
    return qHashMulti(0, int(at(row).kind), quint64(at(row).row.id), quint64(at(row).retired));
}

} // namespace lw::analyses
