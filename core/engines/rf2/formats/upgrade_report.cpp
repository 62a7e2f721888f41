#include "core/engines/rf2/formats/upgrade_report.h"

#include "core/engines/rf2/upgrade.h"

namespace lw::rf2 {
namespace {

QStringList upgradeCells(const Diff& diff, const UpgradeItem& item) {
    const Row& row = item.row;
    const Terminology& terms = diff.terminology();
    return {wordingOf(item.kind).key,
            toText(row.id),
            toText(row.module),
            toText(row.source),
            terms.termOf(row.source),
            toText(row.member.type),
            terms.termOf(row.member.type),
            diff.spell(row.member.destination),
            terms.termOf(row.member.destination),
            toText(item.retired),
            replacementsText(diff, item),
            item.baseRow == noRow ? QString() : toText(diff.previous()[item.baseRow].id),
            wordingOf(changeOf(diff, item)).key,
            describe(diff, item)};
}

} // namespace

io::TableView upgradeReport(const Diff& diff) {
    return {.columns = {"kind", "id", "module_id", "source_id", "source_term", "type_id", "type_term", "destination_id",
                        "destination_term", "retired_id", "replacements", "base_id", "change", "explanation"},
            .rowCount = std::ssize(upgradeOf(diff)),
            .cell = [&diff, made = qsizetype(-1), cells = QStringList()](qsizetype row, int column) mutable {
                if (std::exchange(made, row) != row) {
                    cells = upgradeCells(diff, upgradeOf(diff)[std::size_t(row)]);
                }
                return QVariant(cells.at(column));
            }};
}

} // namespace lw::rf2
