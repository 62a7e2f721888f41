#include "core/engines/requirements/formats/import.h"

#include "core/base/tr.h"
#include "core/engines/requirements/formats/document_ids.h"
#include "core/engines/requirements/formats/item_rows.h"
#include "core/engines/requirements/formats/link_rows.h"
#include "core/engines/requirements/formats/mapping.h"
#include "core/engines/requirements/formats/readers.h"
#include "core/engines/requirements/formats/several_sheets.h"
#include "core/io/input/input_file.h"
#include "core/io/input/other_formats.h"
#include "core/io/tables/csv_reader.h"
#include "core/io/tables/dates.h"
#include "core/io/xlsx/xlsx_workbook.h"

#include <QFileInfo>

namespace lw::requirements {
namespace {

constexpr std::array tableDialects{recogniseJira, recogniseDoorstop, recogniseStrictDoc, recogniseGitLab,
                                   recogniseAzureDevOps};
/// The last takes any file.
constexpr std::array jsonDialects{readOpenReq, readSphinxNeeds, readJiraIssues, readGitHubIssues, readJsonObjects};

Records recordsOfTable(const QString& formatName, io::Table table) {
    Records records{.formatName = formatName, .links = io::Table(table.file())};
    records.table = std::move(table);
    for (const auto recognise : tableDialects) {
        recognise(records);
    }
    records.declaredColumns = records.table.columns();
    return records;
}

Records readSeparated(const QString& path, const QVariantMap& options, const Progress& progress) {
    return recordsOfTable("CSV", io::readCsv(path, options, isKnownColumn, progress));
}

Records readJson(const QString& path, const QVariantMap& options, const Progress& progress) {
    io::JsonFile file(path, options, progress);
    QStringList notes;
    const JsonLists lists = listsIn(file, notes);
    std::optional<Records> records;
    for (std::size_t dialect = 0; !records; ++dialect) {
        records = jsonDialects.at(dialect)(file, lists, progress);
    }
    records->table.notes = notes + records->table.notes;
    return std::move(*records);
}

struct ImportFormat {
    QStringList suffixes;
    /// This is null for a workbook, which may hold several tables.
    Records (*read)(const QString& path, const QVariantMap& options, const Progress& progress);
    Parameters options;
};

const std::vector<ImportFormat>& importFormats() {
    static const std::vector<ImportFormat> formats{
        {{"csv", "tsv", "txt"}, readSeparated, {io::encodingOption(), io::separatorOption(), io::headerOption()}},
        {{"xlsx", "xlsm"}, nullptr, {io::sheetOption(), io::allSheetsOption(), io::headerOption()}},
        {{"json", "jsonl", "ndjson"}, readJson, {io::encodingOption()}},
        {{"reqif", "xml"}, readReqIf},
        {{"reqifz"}, readReqIfArchive},
        {{"docx", "docm"}, readWordDocument, {idPatternOption()}},
        {{"md", "markdown"}, readMarkdownDocument, {io::encodingOption(), idPatternOption()}},
    };
    return formats;
}

/// Null if there is none. A name without an ending, such as a pipe's, gets the first.
const ImportFormat* formatOf(const QString& path) {
    const QString suffix = QFileInfo(path).suffix().toLower();
    const auto format = std::ranges::find_if(importFormats(), [&](const ImportFormat& known) {
        return suffix.isEmpty() || known.suffixes.contains(suffix);
    });
    return format == importFormats().end() ? nullptr : &*format;
}

class RecordsDocument : public Document {
public:
    explicit RecordsDocument(Records records) : m_records(std::move(records)) {}

    QString formatName() const override { return m_records.formatName; }

    QStringList columns() const override { return m_records.table.columns(); }

    qsizetype recordCount() const override {
        return qsizetype((m_records.table.rows().empty() ? m_records.links : m_records.table).rows().size());
    }

    Parameters mappingParameters(const QVariantMap& mapping) const override {
        Parameter holdsParameter = holdsOption();
        holdsParameter.choices.removeFirst();
        holdsParameter.byDefault = holdsOf(m_records, {}) == Holds::Links ? "links" : "items";
        Parameters parameters{holdsParameter};
        const Holds holds = holdsOf(m_records, mapping);
        if (holds == Holds::Items || !hasOwnLinks()) {
            parameters << columnParameters(m_records, holds, mapping) << io::dateOrderOption();
        }
        if (holds == Holds::Links) {
            Parameter& linkType =
                parameters.emplace_back(hasOwnLinks() ? linkTypeOption() : linkTypeOptionFor(m_records.table, mapping));
            for (const LinkType& type : LinkType::builtIn()) {
                linkType.choices.append({type.name(), type.label()});
            }
        }
        return parameters;
    }

    Contents contents(const QVariantMap& mapping, const QString& source, const Progress& progress) const override {
        Contents contents = holdsOf(m_records, mapping) == Holds::Items ? itemsOf(m_records, mapping, source, progress)
                            : hasOwnLinks()                             ? ownLinksOf(m_records, mapping, progress)
                                                                        : linksOf(m_records.table, mapping, progress);
        contents.notes = m_records.table.notes + contents.notes;
        contents.leftOut = m_records.leftOut;
        contents.deleted = m_records.deleted;
        contents.listsAllLinks = m_records.listsAllLinks;
        if (contents.items.empty() && contents.links.empty()) {
            contents.notes << Tr::tr("The file contains no items or links.");
        }
        return contents;
    }

private:
    bool hasOwnLinks() const { return !m_records.links.columns().isEmpty(); }

    Records m_records;
};

} // namespace

Parameters readingOptions() {
    return {io::encodingOption(), io::separatorOption(), io::headerOption(),
            io::sheetsOption(),   io::allSheetsOption(), idPatternOption()};
}

Parameters readingOptionsFor(const QString& path) {
    const ImportFormat* format = formatOf(path);
    return format ? format->options : Parameters();
}

Parameters mappingOptions() {
    return Parameters{holdsOption()} << columnOptions(Holds::Items) << io::dateOrderOption()
                                     << columnOptions(Holds::Links) << linkTypeOption();
}

std::shared_ptr<const Document> readDocument(const QString& path, const QVariantMap& options,
                                             const Progress& progress) {
    io::refuseOtherFormat(path);
    if (const ImportFormat* format = formatOf(path)) {
        if (!format->read) {
            return readWorkbook(path, options, progress, [](io::Table table) {
                return std::make_shared<const RecordsDocument>(recordsOfTable("xlsx", std::move(table)));
            });
        }
        return std::make_shared<RecordsDocument>(format->read(path, options, progress));
    }
    throw Error({path}, Tr::tr("files ending in .%1 cannot be imported. Save it in one of these formats: %2.")
                            .arg(QFileInfo(path).suffix().toLower(), importSuffixes().join(", ")));
}

QStringList importSuffixes() {
    QStringList suffixes;
    for (const ImportFormat& format : importFormats()) {
        suffixes << format.suffixes;
    }
    return suffixes;
}

} // namespace lw::requirements
