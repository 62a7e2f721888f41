#include "core/engines/rules/data/source.h"

#include "core/base/tr.h"
#include "core/engines/rules/data/part_reader.h"
#include "core/engines/rules/data/table_data.h"
#include "core/io/input/other_formats.h"
#include "core/io/tables/table_size.h"
#include "core/io/xlsx/xlsx_workbook.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace lw::rules {
namespace {

QFileInfo withoutGzip(const QString& path) {
    return QFileInfo(path.endsWith(u".gz", Qt::CaseInsensitive) ? path.chopped(3) : path);
}

} // namespace

QString dataNameOf(const QString& path) {
    return withoutGzip(io::nameOfInput(path)).completeBaseName();
}

QString withoutDateStamp(const QString& name) {
    static const QRegularExpression stamp(R"((?<=\pL)[-_. ]*+\d\d[-_. T\d]{2,}+Z?\z)");
    return QString(name).remove(stamp);
}

DataSource dataSourceOf(const QString& argument) {
    static const QRegularExpression named(R"(\A(\w+)=(.+)\z)", QRegularExpression::UseUnicodePropertiesOption);
    const auto match = named.match(argument);
    return match.hasMatch() && !QFileInfo::exists(argument) ? DataSource{match.captured(1), {match.captured(2)}}
                                                            : DataSource{dataNameOf(argument), {argument}};
}

bool isWorkbookFile(const QString& path) {
    return path.endsWith(u".xlsx", Qt::CaseInsensitive);
}

bool isTableFile(const QString& path) {
    return isWorkbookFile(path) || QStringList{"csv", "tsv"}.contains(withoutGzip(path).suffix(), Qt::CaseInsensitive);
}

std::shared_ptr<StoredRows> rowsOfWorkbook(const QString& path, const DataSource& source, const Progress& progress) {
    io::refuseOtherFormat(path);
    return rowsOfTable(io::readXlsx(path, source.options, timeNameTest(source.time), progress), source.options);
}

std::shared_ptr<StoredRows> rowsOfText(const QString& path, DataText text, const DataSource& source,
                                       const Progress& progress) {
    const auto shared = std::make_shared<DataText>(std::move(text));
    PartReader reader(source, formatOf(path, shared->view(), source.options));
    return reader.format() == DataFormat::Csv ? rowsOfCsv(shared, source, progress)
                                              : reader.read(shared, true, progress);
}

SharedTable joinedTable(const std::vector<std::shared_ptr<StoredRows>>& parts, const DataSource& source,
                        const Progress& progress) {
    const TableSetup setup{source.name, source.time, source.options, 0, true, progress.threads()};
    if (parts.size() == 1) {
        return std::make_shared<const DataTable>(parts.front(), setup);
    }
    Records records;
    QStringList fields;
    QStringList notes;
    for (const auto& part : parts) {
        if (part->count > 0 && part->completeKind != parts.front()->completeKind) {
            throw Error(
                {part->file},
                Tr::tr("has another kind of records than %1, so it cannot follow that file.").arg(parts.front()->file));
        }
        io::TableSize{.rows = qint64(records.size() + part->count)}.check(part->file, 0);
        for (std::size_t row = 0; row < part->count; ++row) {
            const auto record = std::make_shared<Record>(*part->record(row));
            record->number = std::ssize(records);
            records.push_back(record);
        }
        fields << part->fields;
        notes << part->notes;
    }
    fields.removeDuplicates();
    const auto rows = rowsOfRecords(std::move(records), fields);
    rows->notes = notes;
    rows->completeKind = parts.empty() ? std::nullopt : parts.front()->completeKind;
    return std::make_shared<const DataTable>(rows, setup);
}

SharedTable readTable(const DataSource& source, const Progress& progress) {
    const auto read = [&](const QString& path) {
        return isWorkbookFile(path)
                   ? rowsOfWorkbook(path, source, progress)
                   : rowsOfText(path, TextInput(path, source.options).whole(progress), source, progress);
    };
    return joinedTable(mapped<std::vector<std::shared_ptr<StoredRows>>>(source.files, read), source, progress);
}

} // namespace lw::rules
