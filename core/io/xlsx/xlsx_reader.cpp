#include "core/base/tr.h"
#include "core/io/xlsx/xlsx_workbook.h"

namespace lw::io {
namespace {

/// How likely a sheet is to be the one with the data, the weightiest sign first. Of equals the first is taken.
struct SheetFit {
    bool visible = false;
    bool hasKnownRecords = false;
    bool hasUsualName = false;
    std::size_t cellsIfUnknown = 0;

    auto operator<=>(const SheetFit&) const = default;
};

/// A change log or a glossary has columns for dates, names and descriptions too.
bool isAboutTheDocument(const QString& sheet, const Row& header) {
    static const QRegularExpression name(
        R"(\b(cover|change ?(log|history|record)|history|revisions?|glossary|legend|instructions|read ?me|contents|toc)"
        R"(|deckblatt|historie|änderungs\w+|glossar|historique|historial)\b)",
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression version(R"(\A\s*(versi[oó]n|ver|revision|rev)\b)",
                                            QRegularExpression::CaseInsensitiveOption);
    return QString(sheet).replace(u'_', u' ').contains(name) || header.cells.front().text.contains(version);
}

SheetFit fitOfSheet(const Workbook::Sheet& sheet, const Table& grid, const KnownColumn& isKnown,
                    const QRegularExpression& usualName) {
    const Header header = likeliestHeader(grid, isKnown);
    const bool hasRecords =
        header.row + 1 < grid.rows().size() && !isAboutTheDocument(sheet.name, grid.rows()[header.row]);
    const bool hasUsualName = hasRecords && !usualName.pattern().isEmpty() && sheet.name.contains(usualName);
    SheetFit fit{.visible = !sheet.hidden,
                 .hasKnownRecords = hasRecords && header.knownNames > (hasUsualName ? 0 : 1),
                 .hasUsualName = hasUsualName};
    for (const Row& row : grid.rows()) {
        fit.cellsIfUnknown += fit.hasKnownRecords ? 0 : row.cells.size();
    }
    return fit;
}

/// Returns the grid that is likeliest to hold the data, or all that are likely to. A note names the other sheets.
std::vector<SheetTable> likelyGrids(Workbook& workbook, const QString& path, bool takesAll, const KnownColumn& isKnown,
                                    const QRegularExpression& usualName) {
    std::vector<SheetTable> taken;
    SheetTable best{.table = Table(path)};
    std::optional<SheetFit> bestFit;
    QStringList others;
    for (const Workbook::Sheet& sheet : workbook.sheets()) {
        SheetTable each{sheet.name, workbook.gridOf(sheet, takesAll ? placeOfSheet(path, sheet.name) : path)};
        if (each.table.rows().empty()) {
            continue;
        }
        const SheetFit fit = fitOfSheet(sheet, each.table, isKnown, usualName);
        if (takesAll && fit.visible && (fit.hasKnownRecords || fit.hasUsualName)) {
            taken.push_back(std::move(each));
            continue;
        }
        others << sheet.name;
        if (fit > bestFit) {
            bestFit = fit;
            best = std::move(each);
        }
    }
    if (taken.empty()) {
        others.removeOne(best.name);
        taken.push_back(std::move(best));
    }
    if (!others.isEmpty()) {
        const QString advice = adviceFor(Tr::tr("Choose another under \"Sheet\", or tick \"Read several sheets\"."),
                                         Tr::tr("Choose others with --sheet or --all-sheets."));
        taken.front().table.notes
            << (taken.size() == 1
                    ? Tr::tr("Only the sheet \"%1\" was read, and not these: %2. %3")
                          .arg(taken.front().name, others.join(", "), advice)
                    : Tr::tr("These sheets are hidden or do not look like data, so they were not read: %1.")
                          .arg(others.join(", ")));
    }
    return taken;
}

const Workbook::Sheet& sheetNamed(const Workbook& workbook, const QString& path, const QString& name) {
    QStringList names;
    for (const Workbook::Sheet& sheet : workbook.sheets()) {
        if (sheet.name.compare(name, Qt::CaseInsensitive) == 0) {
            return sheet;
        }
        names << sheet.name;
    }
    if (const int number = name.toInt(); number >= 1 && number <= names.size()) {
        return workbook.sheets()[std::size_t(number - 1)];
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

Parameter sheetsOption() {
    Parameter option = sheetOption();
    option.byDefault = QStringList();
    return option;
}

Parameter allSheetsOption() {
    return {.key = keys::allSheets,
            .label = Tr::tr("Read several sheets"),
            .help = Tr::tr(
                "Read every visible sheet of an xlsx file that contains items or links, each as a source of its own."),
            .byDefault = false};
}

QString placeOfSheet(const QString& path, const QString& sheet) {
    return QStringLiteral("%1[%2]").arg(path, sheet);
}

std::vector<SheetTable> readSheets(const QString& path, const QVariantMap& options, const KnownColumn& isKnown,
                                   const QRegularExpression& usualName, const Progress& progress) {
    Workbook workbook(path, progress);
    const bool takesAll = allSheetsOption().valueIn(options).toBool();
    QStringList names = sheetsOption().valueIn(options).toStringList();
    names.removeAll(QString());
    std::vector<SheetTable> sheets;
    if (takesAll || names.isEmpty()) {
        sheets = likelyGrids(workbook, path, takesAll, isKnown, usualName);
    }
    for (const QString& name : std::as_const(names)) {
        const Workbook::Sheet& sheet = sheetNamed(workbook, path, name);
        if (std::ranges::count(sheets, sheet.name, &SheetTable::name) == 0) {
            sheets.push_back(
                {sheet.name,
                 workbook.gridOf(sheet, takesAll || names.size() > 1 ? placeOfSheet(path, sheet.name) : path)});
        }
    }
    for (SheetTable& sheet : sheets) {
        sheet.table = withNamedColumns(std::move(sheet.table), options, isKnown);
    }
    return sheets;
}

Table readXlsx(const QString& path, const QVariantMap& options, const KnownColumn& isKnown, const Progress& progress) {
    const QVariantMap reading{{keys::sheet, sheetOption().valueIn(options)},
                              {keys::header, headerOption().valueIn(options)}};
    return std::move(readSheets(path, reading, isKnown, {}, progress).front().table);
}

} // namespace lw::io
