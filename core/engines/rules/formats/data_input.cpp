#include "core/engines/rules/formats/data_input.h"

#include "core/base/parallel.h"
#include "core/base/tr.h"
#include "core/engines/rules/formats/line_parser.h"
#include "core/engines/rules/formats/table_data.h"
#include "core/engines/rules/language/text_builtins.h"
#include "core/io/column_spelling.h"
#include "core/io/csv_reader.h"
#include "core/io/dates.h"
#include "core/io/other_formats.h"
#include "core/io/xlsx_workbook.h"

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
            .help = Tr::tr(
                "The column of a CSV or Excel file that gives each row's time. If you choose one, the rows are checked "
                "as a stream, in order of time. Otherwise, each file is a table and the rules are checked once."),
            .byDefault = QString()};
}

bool isWorkbook(const QString& path) {
    return path.endsWith(u".xlsx", Qt::CaseInsensitive);
}

Data readTables(const QStringList& files, const QVariantMap& settings, const Progress& progress) {
    const QString time = timeColumnOption().valueIn(settings).toString();
    const auto isKnown = [&](const QString& name) { return name.compare(time, Qt::CaseInsensitive) == 0; };
    std::vector<NamedTable> tables;
    for (const QString& path : files) {
        if (!isTableFile(path)) {
            throw Error(
                {path},
                Tr::tr(
                    "is not a CSV or Excel table, but other data files are. Check tables and JSON data separately."));
        }
        const auto read = isWorkbook(path) ? io::readXlsx : io::readCsv;
        tables.push_back({QFileInfo(path).completeBaseName(),
                          read(path, settings, time.isEmpty() ? io::KnownColumn() : isKnown, progress)});
    }
    return time.isEmpty() ? plainTables(tables, settings) : streamOfTables(tables, time, settings);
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
    if (std::ranges::none_of(files, isTableFile)) {
        keys << dataTypeOption().key;
    } else {
        keys << timeColumnOption().key << io::headerOption().key << io::dateOrderOption().key
             << io::decimalOption().key;
    }
    for (const QString& path : files) {
        keys << (isWorkbook(path) ? io::sheetOption() : io::encodingOption()).key;
        keys << (isTableFile(path) && !isWorkbook(path) ? io::separatorOption().key : QString());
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
    const QString name = dataTypeOption().valueIn(settings).toString();
    return name == u"auto" ? std::nullopt : std::optional(name == u"change" ? DataKind::Changes : DataKind::Stream);
}

bool isTableFile(const QString& path) {
    return QStringList{"csv", "tsv", "xlsx"}.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

DataReader::DataReader(QStringList files, const QVariantMap& settings, Progress progress)
    : m_files(std::move(files)), m_settings(settings), m_progress(std::move(progress)), m_kind(kindOfLines(settings)) {
    std::ranges::for_each(std::as_const(m_files), io::refuseOtherFormat);
    const QStringList notes = m_files.isEmpty() ? QStringList() : notesOnIdleOptions(m_files, settings);
    if (std::ranges::any_of(m_files, isTableFile)) {
        m_outline = readTables(std::exchange(m_files, {}), settings, m_progress);
        m_outline.notes << notes;
        m_ahead = std::exchange(m_outline.records, {});
        m_estimatedCount = qint64(m_ahead.size());
        return;
    }
    double bytes = 0;
    for (const QString& path : std::as_const(m_files)) {
        bytes += double(QFileInfo(path).size());
    }
    m_outline.notes = notes;
    m_ahead = readLines();
    m_outline.kind = m_kind.value_or(DataKind::Stream);
    m_estimatedCount = qint64(bytes * double(m_count) / double(std::max<qint64>(m_bytesRead, 1)));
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
    Records records;
    while (records.empty() && fillBuffer()) {
        const std::size_t whole = m_buffer.rfind('\n') + 1;
        const std::size_t size = m_buffer.size();
        m_buffer.resize(size + LineParser::padding);
        records = parseLines(std::string_view(m_buffer).substr(0, whole));
        m_buffer.resize(size);
        m_buffer.erase(0, whole);
        if (qint64(m_buffer.size()) > limits::ruleTextBytes) {
            throw Error({m_file.fileName(), m_line + 1},
                        Tr::tr("The line is longer than the limit of %1 MiB. Put each record on a line of its own.")
                            .arg(limits::ruleTextBytes / limits::mebibyte));
        }
    }
    return records;
}

bool DataReader::fillBuffer() {
    m_progress.checkpoint();
    if (!m_text) {
        if (m_files.isEmpty()) {
            return false;
        }
        m_file.setFileName(m_files.takeFirst());
        m_file.allowGrowth();
        if (!m_file.open(QIODevice::ReadOnly)) {
            throw Error({m_file.fileName()}, Tr::tr("cannot be read: %1").arg(m_file.errorString()));
        }
        m_text.emplace(m_file, m_settings);
        m_line = 0;
    }
    constexpr qint64 pieceBytes = 256 * 1024;
    const qint64 before = m_text->bytesRead();
    if (const auto piece = m_text->next(pieceBytes)) {
        m_buffer.append(piece->data(), std::size_t(piece->size()));
        m_bytesRead += m_text->bytesRead() - before;
    } else {
        m_text.reset();
        m_file.close();
    }
    return true;
}

Records DataReader::parseLines(std::string_view text) {
    struct Line {
        std::string_view text;
        qint64 number = 0;
    };
    std::vector<Line> lines;
    for (std::size_t begin = 0, end = 0; begin < text.size(); begin = end + 1) {
        end = text.find('\n', begin);
        ++m_line;
        if (const std::string_view line = trimmed(text.substr(begin, end - begin)); !line.empty()) {
            lines.push_back({line, m_line});
        }
    }
    const QString file = m_file.fileName();
    const auto parse = [&](LineParser& parser, const Line& line) {
        try {
            return parser.parse(line.text, m_kind);
        } catch (const Error& error) {
            throw Error({file, line.number}, error.cause());
        }
    };
    if (!m_kind && !lines.empty()) {
        LineParser parser;
        m_kind = parse(parser, lines.front())->time ? DataKind::Stream : DataKind::Changes;
    }
    Records records(lines.size());
    parallelFor(lines.size(), 256, Progress(std::max(m_progress.threads() - 1, 1)), [&](const Chunk& chunk) {
        LineParser parser;
        // A copy of its own, lest the threads fight over one count of references.
        const QString ownName(file.data(), file.size());
        for (std::size_t at = chunk.begin; at < chunk.end; ++at) {
            auto record = parse(parser, lines[at]);
            record->number = m_count + qint64(at);
            record->file = ownName;
            record->line = lines[at].number;
            records[at] = std::move(record);
        }
    });
    m_count += qint64(records.size());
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
        return record->line == line && (name.isEmpty() || QFileInfo(record->file).completeBaseName() == name ||
                                        QFileInfo(record->file).fileName() == name);
    });
    if (found.size() != 1) {
        throw Error(found.empty() ? Tr::tr("There is no record on line \"%1\".").arg(place)
                                  : Tr::tr("Several files have a record on line %1. Add the file's name, as in %2:%1.")
                                        .arg(QString::number(line), QFileInfo(found[0]->file).completeBaseName()));
    }
    return found.front();
}

} // namespace lw::rules
