#include "core/engines/requirements/formats/several_sheets.h"

#include "core/base/tr.h"
#include "core/engines/requirements/formats/roles.h"
#include "core/io/tables/dates.h"
#include "core/io/xlsx/xlsx_workbook.h"

namespace lw::requirements {
namespace {

Parameter tickOf(const Sheet& sheet) {
    return {.key = "sheet:" + sheet.name,
            .label = Tr::tr("Sheet \"%1\"").arg(sheet.name),
            .help = Tr::tr("Import this sheet as a source of its own."),
            .byDefault = true};
}

class SheetsDocument : public Document {
public:
    explicit SheetsDocument(std::vector<Sheet> sheets) : m_sheets(std::move(sheets)) {}

    QString formatName() const override { return m_sheets.front().document->formatName(); }

    QStringList columns() const override {
        QStringList all;
        for (const Sheet& sheet : m_sheets) {
            all << sheet.document->columns();
        }
        all.removeDuplicates();
        return all;
    }

    qsizetype recordCount() const override {
        qsizetype count = 0;
        for (const Sheet& sheet : m_sheets) {
            count += sheet.document->recordCount();
        }
        return count;
    }

    /// A choice of a column holds for all the sheets, so it is offered only if they have the same columns.
    Parameters mappingParameters(const QVariantMap& mapping) const override {
        const Document& first = *m_sheets.front().document;
        const bool areAlike = std::ranges::all_of(
            m_sheets, [&](const Sheet& sheet) { return sheet.document->columns() == first.columns(); });
        return mapped(m_sheets, tickOf) +
               (areAlike ? first.mappingParameters(mapping) : Parameters{io::dateOrderOption()});
    }

    Contents contents(const QVariantMap& mapping, const QString& source, const Progress& progress) const override {
        Contents all;
        for (const Sheet& sheet : sheets(mapping)) {
            Contents one = sheet.document->contents(mapping, sheet.sourceIn(source), progress);
            std::ranges::move(one.items, std::back_inserter(all.items));
            std::ranges::move(one.links, std::back_inserter(all.links));
            all.notes << one.notes;
        }
        return all;
    }

    std::vector<Sheet> sheets(const QVariantMap& mapping) const override {
        return filtered<std::vector<Sheet>>(
            m_sheets, [&](const Sheet& sheet) { return tickOf(sheet).valueIn(mapping).toBool(); });
    }

private:
    std::vector<Sheet> m_sheets;
};

} // namespace

std::shared_ptr<const Document>
readWorkbook(const QString& path, const QVariantMap& options, const Progress& progress,
             const std::function<std::shared_ptr<const Document>(io::Table)>& documentOf) {
    static const QRegularExpression usualName(
        R"(requirement|\breqs?\b|anforderung|exigence|requisit|wymagani|backlog|stories)",
        QRegularExpression::CaseInsensitiveOption);
    std::vector<Sheet> sheets;
    for (io::SheetTable& sheet : io::readSheets(path, options, isKnownColumn, usualName, progress)) {
        sheets.push_back({sheet.name, documentOf(std::move(sheet.table))});
    }
    return sheets.size() == 1 ? sheets.front().document : std::make_shared<const SheetsDocument>(std::move(sheets));
}

} // namespace lw::requirements
