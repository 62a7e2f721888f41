
#include "core/base/tr.h"
#include "core/io/xlsx_workbook.h"

namespace lw::io {
namespace {

/// How likely a sheet is to be the one with the data, the weightiest sign first. Of equals the first is taken.
struct SheetFit {
    bool visible = false;
    bool hasKnownRecords = false;
    std::size_t cellsIfUnknown = 0;

    auto operator<=>(const SheetFit&) const = default;
};

SheetFit fitOfSheet(const Workbook::Sheet& sheet, const Table& grid, const KnownColumn& isKnown) {
    const Header header = likeliestHeader(grid, isKnown);
    SheetFit fit{.visible = !sheet.hidden,
                 .hasKnownRecords = header.knownNames > 1 && header.row + 1 < grid.rows().size()};
    for (const Row& row : grid.rows()) {
        fit.cellsIfUnknown += fit.hasKnownRecords ? 0 : row.cells.size();
    }
    return fit;
}

Table likeliestGrid(Workbook& workbook, const QString& path, const KnownColumn& isKnown) {
    Table best(path);
    std::optional<SheetFit> bestFit;
    QStringList filled;
    qsizetype chosen = 0;
    for (const Workbook::Sheet& sheet : workbook.sheets()) {
        Table grid = workbook.gridOf(sheet);
        if (grid.rows().empty()) {
            continue;
        }
        if (const SheetFit fit = fitOfSheet(sheet, grid, isKnown); fit > bestFit) {
            bestFit = fit;
            best = std::move(grid);
            chosen = filled.size();
        }
        filled << sheet.name;
    }
    if (filled.size() > 1) {
        const QString name = filled.takeAt(chosen);
        best.notes << Tr::tr("Only the sheet \"%1\" was read. The \"sheet\" setting selects one of the others: %2.")
                          .arg(name, filled.join(", "));
    }
    return best;
}

Table namedGrid(Workbook& workbook, const QString& path, const QString& name) {
    QStringList names;
    for (const Workbook::Sheet& sheet : workbook.sheets()) {
        if (sheet.name.compare(name, Qt::CaseInsensitive) == 0) {
            return workbook.gridOf(sheet);
        }
        names << sheet.name;
    }
    if (const int number = name.toInt(); number >= 1 && number <= names.size()) {
        return workbook.gridOf(workbook.sheets()[std::size_t(number - 1)]);
    }
    throw Error({path}, Tr::tr("has no sheet \"%1\". Its sheets are: %2.").arg(name, names.join(", ")));
}

} // namespace

Parameter sheetOption() {
    return {.key = keys::sheet,
            .label = Tr::tr("Sheet"),
            .help = Tr::tr("The name or number of the sheet to read from an xlsx file. By default the sheet that "
                           "contains the data is detected."),
            .byDefault = QString()};
}

Table readXlsx(const QString& path, const QVariantMap& options, const KnownColumn& isKnown, const Progress& progress) {
    Workbook workbook(path, progress);
    const QString name = sheetOption().valueIn(options).toString();
    return withNamedColumns(name.isEmpty() ? likeliestGrid(workbook, path, isKnown) : namedGrid(workbook, path, name),
                            options, isKnown);
}

} // namespace lw::io
