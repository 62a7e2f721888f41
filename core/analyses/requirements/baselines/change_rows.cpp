#include "core/analyses/requirements/baselines/change_rows.h"

namespace lw::analyses {
namespace {

enum class ChangeColumn : quint8 { Id, Kind, Attribute, Old, New, Watched, Baseline, Section, Source };

} // namespace

BaselineChangeRows::BaselineChangeRows(const ProjectState& state, const QString& baseline)
    : m_store(state.items), m_changes(changesSince(state, baseline)) {}

QList<lists::Column> BaselineChangeRows::columns() const {
    using enum lists::Column::Kind;
    QList<Parameter::Choice> kinds;
    for (int kind = 0; kind <= int(Change::Kind::LinkRemoved); ++kind) {
        kinds.append({keyOf(Change::Kind(kind)), labelOf(Change::Kind(kind))});
    }
    return {{"id", Tr::tr("Id")},
            {.key = "change", .title = Tr::tr("Change"), .choices = kinds},
            {"attribute", Tr::tr("Attribute")},
            {.key = "old", .title = Tr::tr("Old value"), .kind = Long, .counterpart = "new"},
            {.key = "new", .title = Tr::tr("New value"), .kind = Long, .counterpart = "old"},
            {.key = "watched",
             .title = Tr::tr("Watched"),
             .help = Tr::tr("Says whether such a change makes trace links suspect."),
             .isOptional = true,
             .choices = {{"yes", Tr::tr("yes")}, {"no", Tr::tr("no")}}},
            {.key = "baseline",
             .title = Tr::tr("Baseline"),
             .help = Tr::tr("This import made the change."),
             .isOptional = true},
            {.key = "section", .title = Tr::tr("Section"), .isOptional = true},
            {.key = "source", .title = Tr::tr("Source"), .isOptional = true}};
}

QVariant BaselineChangeRows::cell(qsizetype row, int column) const {
    const Change& change = m_changes[row];
    if (ChangeColumn(column) == ChangeColumn::Watched) {
        return change.isWatched ? Tr::tr("yes") : Tr::tr("no");
    }
    return ChangeColumn(column) == ChangeColumn::Kind ? labelOf(change.kind) : exportedCell(row, column);
}

QVariant BaselineChangeRows::exportedCell(qsizetype row, int column) const {
    const Change& change = m_changes[row];
    switch (ChangeColumn(column)) {
    case ChangeColumn::Id:
        return change.label;
    case ChangeColumn::Kind:
        return keyOf(change.kind);
    case ChangeColumn::Attribute:
        return change.attribute;
    case ChangeColumn::Old:
        return change.before;
    case ChangeColumn::New:
        return change.after;
    case ChangeColumn::Watched:
        return QString::fromLatin1(change.isWatched ? "yes" : "no");
    case ChangeColumn::Baseline: {
        const store::Baseline* baseline = m_store->baselines().find(change.baseline);
        return baseline ? baseline->title() : QString();
    }
    case ChangeColumn::Section: {
        const StoredItem* stored = m_store->find(change.key);
        return stored ? stored->item.field(requirements::ownFields::section) : QString();
    }
    default:
        return change.key.source;
    }
}

quint64 BaselineChangeRows::identity(qsizetype row) const {
    const Change& change = m_changes[row];
    return qHashMulti(0, change.key, int(change.kind), change.attribute, change.before, change.after);
}

} // namespace lw::analyses
