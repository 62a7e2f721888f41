#include "core/engines/rules/formats/data_input.h"

#include "core/base/parallel.h"
#include "core/base/tr.h"
#include "core/engines/rules/data/part_reader.h"
#include "core/io/tables/column_spelling.h"
#include "core/io/tables/csv_reader.h"
#include "core/io/tables/dates.h"
#include "core/io/xlsx/xlsx_workbook.h"

#include <QFileInfo>

namespace lw::rules {
namespace {

Parameter dataTypeOption() {
    return {.key = keys::datatype,
            .label = Tr::tr("JSON lines contain"),
            .help = Tr::tr(
                "Whether each line of the JSON data is a record with a timestamp (INFUSE's rawData), or a change that "
                "adds, updates or removes a record in a pattern. By default, this is detected from the first line."),
            .byDefault = "auto",
            .choices = {{"auto", Tr::tr("Detect automatically")},
                        {"rawData", Tr::tr("Records (raw data)")},
                        {"change", Tr::tr("Changes to patterns")}}};
}

Parameter timeColumnOption() {
    return {.key = keys::time,
            .label = Tr::tr("Time column"),
            .help = Tr::tr("The column or field that gives each row's time, or a date's and a time's as Date,Time. If "
                           "you choose one, the rows are checked "
                           "as a stream, in order of time, and a file without it is a lookup table. Otherwise, each "
                           "file is a table and the rules are checked once."),
            .byDefault = QString()};
}

/// Returns the time field of the rows, or nothing if they are a plain table.
QString timeFieldOf(const StoredRows& rows, const QString& path, const QString& chosen) {
    // INFUSE's own name for it needs no option.
    const QString time = chosen.isEmpty() && !isTableFile(path) ? QStringLiteral("timestamp") : chosen;
    return timeFieldsAmong(rows.fields, time).isEmpty() ? QString() : time;
}

void appendRecords(const DataTable& table, std::vector<std::shared_ptr<Record>>& records, const Progress& progress) {
    const std::size_t first = records.size();
    records.resize(first + table.rowCount());
    parallelFor(table.rowCount(), 1024, progress.quiet(), [&](const Chunk& chunk) {
        for (std::size_t row = chunk.begin; row < chunk.end; ++row) {
            // A table that was read from a file makes each record anew, so nothing else holds it.
            records[first + row] = std::const_pointer_cast<Record>(table.record(row));
        }
    });
}

/// Gives a stream's record the id that it would have without the tables before it.
void numberAfterLookups(Record& record, qint64 number, qint64 lookupRows) {
    record.number = number;
    if (lookupRows > 0 && record.time) {
        record.id = "ctx_" + std::to_string(number - lookupRows);
    }
}

/// Looks only at the start of a file on disk. One that cannot be read counts too, as its error is said elsewhere.
bool holdsInfuseLines(const QString& argument) {
    const QString path = dataSourceOf(argument).files.front();
    DataFormat format = isTableFile(path) || path == u"-" ? DataFormat::Csv : DataFormat::InfuseLines;
    if (format != DataFormat::Csv && QFileInfo(path).isFile()) {
        attempt([&] { format = formatOf(path, TextInput(path, {}).start(), {}); });
    }
    return format == DataFormat::InfuseLines;
}

RecordPointer recordNamed(const Records& records, const QString& name) {
    const std::string wanted = name.trimmed().toStdString();
    auto found = std::ranges::find(records, wanted, &Record::id);
    if (found == records.end()) {
        found = std::ranges::find(records, wanted, [](const RecordPointer& record) {
            return std::string_view(record->id).substr(record->group.size() + 1);
        });
    }
    if (found == records.end()) {
        throw Error(Tr::tr("There is no record called \"%1\".").arg(name));
    }
    return *found;
}

} // namespace

Parameters dataOptions() {
    return {dataTypeOption(),      timeColumnOption(),   io::dateOrderOption(), io::decimalOption(),
            io::separatorOption(), io::encodingOption(), io::sheetOption(),     io::headerOption()};
}

Parameters dataOptionsFor(const QStringList& files) {
    QStringList keys;
    for (const QString& argument : files) {
        const QString path = dataSourceOf(argument).files.front();
        keys << timeColumnOption().key << io::dateOrderOption().key;
        keys << (isWorkbookFile(path) ? io::sheetOption() : io::encodingOption()).key;
        if (isTableFile(path) || path == u"-") {
            keys << io::headerOption().key << io::decimalOption().key;
            keys << (isWorkbookFile(path) ? QString() : io::separatorOption().key);
        }
        keys << (isTableFile(path) ? QString() : dataTypeOption().key);
    }
    if (files.isEmpty()) {
        keys << dataTypeOption().key;
    } else if (std::ranges::all_of(files, holdsInfuseLines)) {
        keys = {dataTypeOption().key, io::encodingOption().key};
    }
    Parameters options = dataOptions();
    options.removeIf([&](const Parameter& option) { return !keys.contains(option.key); });
    return options;
}

QStringList notesOnIdleOptions(const QStringList& files, const QVariantMap& settings) {
    const Parameters heeded = dataOptionsFor(files);
    QStringList idle;
    for (const Parameter& option : dataOptions()) {
        if (option.valueIn(settings) != option.byDefault &&
            std::ranges::count(heeded, option.key, &Parameter::key) == 0) {
            idle << QStringLiteral("\"%1\" (--%2)").arg(option.label, option.key);
        }
    }
    return idle.isEmpty()
               ? idle
               : QStringList{Tr::plural("The {setting|settings} %1 {has|have} no effect on this data.", idle.size())
                                 .arg(joinedAsList(idle))};
}

std::optional<DataKind> kindOfLines(const QVariantMap& settings) {
    return namedKindOfLines({{keys::datatype, dataTypeOption().valueIn(settings)}});
}

DataReader::DataReader(const QStringList& files, const QVariantMap& settings, Progress progress)
    : m_settings(settings), m_progress(std::move(progress)), m_kind(kindOfLines(settings)) {
    const QString time = timeColumnOption().valueIn(settings).toString();
    std::vector<SharedTable> tables;
    std::shared_ptr<StoredRows> untimed;
    double lineBytes = 0;
    for (const QString& argument : files) {
        DataSource source = dataSourceOf(argument);
        const QString path = source.files.front();
        source.time = time;
        source.options = settings;
        const auto input = isWorkbookFile(path) ? nullptr : std::make_shared<TextInput>(path, settings);
        if (input && formatOf(path, input->start(), settings) == DataFormat::InfuseLines) {
            m_inputs.append({path, input->isStored() && !m_inputs.isEmpty() ? nullptr : input});
            lineBytes += double(QFileInfo(path).size());
            continue;
        }
        const auto rows = input ? rowsOfText(path, input->whole(m_progress), source, m_progress)
                                : rowsOfWorkbook(path, source, m_progress);
        source.time = timeFieldOf(*rows, path, time);
        untimed = source.time.isEmpty() && !untimed ? rows : untimed;
        tables.push_back(joinedTable({rows}, source, m_progress));
        if (source.time.isEmpty() && m_outline.tables.contains(source.name)) {
            throw Error({path},
                        Tr::tr("has the same name as another table, %1. Rename one of the files.").arg(source.name));
        }
        m_outline.tables << (source.time.isEmpty() ? QStringList{source.name} : QStringList());
    }
    const bool hasTimedRows = std::ssize(tables) > m_outline.tables.size();
    if (!time.isEmpty() && untimed && !hasTimedRows && m_inputs.isEmpty()) {
        throw Error({untimed->file},
                    Tr::tr("has no column \"%1\". Its columns are: %2.").arg(time, untimed->fields.join(", ")));
    }
    const bool hasLines = !m_inputs.isEmpty();
    takeTables(tables);
    m_estimatedCount = m_count;
    if (hasLines) {
        readFirstLines(lineBytes, hasTimedRows, untimed != nullptr);
    }
    m_outline.kind = untimed && !hasTimedRows && !hasLines
                         ? DataKind::Tables
                         : (hasTimedRows ? DataKind::Stream : m_kind.value_or(DataKind::Stream));
    if (untimed && m_outline.kind == DataKind::Stream) {
        m_outline.notes << Tr::plural("{The table|The tables} %1 {has|have} no times, so rules can look up {its|their} "
                                      "rows beside the stream.",
                                      m_outline.tables.size())
                               .arg(joinedAsList(m_outline.tables));
    }
    m_outline.notes << (files.isEmpty() ? QStringList() : notesOnIdleOptions(files, settings));
}

DataReader::~DataReader() = default;

void DataReader::readFirstLines(double bytesOfAll, bool hasTimedRows, bool hasPlainTables) {
    const auto [path, first] = m_inputs.front();
    const Records records = readLines();
    m_ahead.insert(m_ahead.end(), records.begin(), records.end());
    m_estimatedCount +=
        qint64(bytesOfAll * double(records.size()) / double(std::max<qint64>(first->storedBytesRead(), 1)));
    if (hasTimedRows || (hasPlainTables && m_kind == DataKind::Changes)) {
        throw Error({path}, Tr::tr("holds INFUSE's lines, which cannot be checked together with the other "
                                   "data. Only raw data can have plain tables beside it."));
    }
}

void DataReader::takeTables(const std::vector<SharedTable>& tables) {
    std::vector<std::shared_ptr<Record>> records;
    for (const DataKind kind : {DataKind::Tables, DataKind::Stream}) {
        m_lookupRows = std::ssize(records);
        for (const SharedTable& table : tables) {
            if (table->kind() == kind) {
                appendRecords(*table, records, m_progress);
                m_outline.notes << table->notes();
            }
        }
    }
    std::ranges::stable_sort(records.begin() + m_lookupRows, records.end(), {},
                             [](const auto& record) { return FineTime{*record->time, record->nanoseconds}; });
    for (const auto& record : records) {
        numberAfterLookups(*record, m_count++, m_lookupRows);
        m_ahead.push_back(record);
    }
}

DataReader::DataReader(Data data, Progress progress)
    : m_progress(std::move(progress)), m_outline(std::move(data)), m_ahead(std::exchange(m_outline.records, {})),
      m_estimatedCount(std::ssize(m_ahead)) {}

Records DataReader::next() {
    Records records = m_reading.valid() ? m_reading.get() : std::exchange(m_ahead, {});
    if (!records.empty()) {
        m_reading = std::async(m_progress.threads() > 1 ? std::launch::async : std::launch::deferred,
                               [this] { return readLines(); });
    }
    return records;
}

Records DataReader::readLines() {
    constexpr std::size_t pieceBytes = 256 * 1024;
    Records records;
    while (records.empty() && !m_inputs.isEmpty()) {
        m_progress.checkpoint();
        auto& [path, input] = m_inputs.front();
        input = input ? input : std::make_shared<TextInput>(path, m_settings);
        if (const auto text = input->next(pieceBytes)) {
            records = recordsOfInfuse(*text, m_kind, m_count, Progress(std::max(m_progress.threads() - 1, 1)));
        } else {
            m_inputs.removeFirst();
        }
    }
    for (const RecordPointer& record : records) {
        numberAfterLookups(*std::const_pointer_cast<Record>(record), m_count++, m_lookupRows);
    }
    watchTimes(records);
    return records;
}

void DataReader::watchTimes(const Records& records) {
    for (const RecordPointer& record : records) {
        if (record->time < std::exchange(m_lastTime, record->time) && ++m_stepsBack == 1) {
            m_firstStepBack = record;
        }
    }
}

QStringList DataReader::closingNotes() const {
    if (!m_firstStepBack) {
        return {};
    }
    return {Tr::plural("%Ln {line has|lines have} an earlier time than the line before, {at|first at} %1:%2. Records "
                       "are checked in the order of their lines, so sort the data by time if this is not intended.",
                       m_stepsBack)
                .arg(QFileInfo(m_firstStepBack->file).fileName(), QString::number(m_firstStepBack->line))};
}

Data readData(const QStringList& files, const QVariantMap& settings, const Progress& progress) {
    DataReader reader(files, settings, progress);
    Data data = reader.outline();
    progress.begin(Tr::tr("Reading records"), reader.estimatedCount());
    for (Records records = reader.next(); !records.empty(); records = reader.next()) {
        progress.advance(qint64(records.size()));
        std::ranges::move(records, std::back_inserter(data.records));
        if (qint64(data.records.size()) > limits::tableRows) {
            throw Error({data.records.back()->file},
                        Tr::tr("has more than the limit of %1 records that can be kept in memory. To check data of any "
                               "length, use the command linkwright-cli check.")
                            .arg(limits::tableRows));
        }
    }
    data.notes << reader.closingNotes();
    return data;
}

RecordPointer recordAt(const Records& records, const QString& place) {
    if (!records.empty() && records.front()->line == 0) {
        return recordNamed(records, place);
    }
    const qint64 line = place.section(u':', -1).toLongLong();
    const QString name = place.section(u':', 0, -2).trimmed();
    const auto found = filtered<Records>(records, [&](const RecordPointer& record) {
        return record->line == line && (name.isEmpty() || dataNameOf(record->file) == name ||
                                        toQString(record->group) == name || QFileInfo(record->file).fileName() == name);
    });
    if (found.size() != 1) {
        throw Error(found.empty() ? Tr::tr("There is no record on line \"%1\".").arg(place)
                                  : Tr::tr("Several files have a record on line %1. Add the file's name, as in %2:%1.")
                                        .arg(QString::number(line), dataNameOf(found[0]->file)));
    }
    return found.front();
}

} // namespace lw::rules
