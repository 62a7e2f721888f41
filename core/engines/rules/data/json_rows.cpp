#include "core/engines/rules/data/json_rows.h"

#include "core/base/parallel.h"
#include "core/base/setting_keys.h"
#include "core/base/tr.h"
#include "core/engines/rules/data/json_scan.h"
#include "core/engines/rules/data/table_data.h"
#include "core/io/tables/table_size.h"

#include <QRegularExpression>
#include <QSet>

namespace lw::rules {
namespace {

/// Where a record lies in a text. The line counts from 0.
struct ObjectPlace {
    quint32 begin = 0;
    quint32 size = 0;
    quint32 line = 0;
};

using ObjectPlaces = std::vector<ObjectPlace>;

void addPlace(ObjectPlaces& places, const DataText& text, std::string_view object, quint32 line) {
    if (qint64(object.size()) > limits::ruleTextBytes) {
        throw lineTooLong({text.file, text.firstLine + line});
    }
    if (std::ssize(places) >= limits::tableRows) {
        io::TableSize{.rows = std::ssize(places) + 1}.check(text.file, text.firstLine + line);
    }
    places.push_back({quint32(object.data() - text.view().data()), quint32(object.size()), line});
}

ObjectPlaces placesOfLines(const DataText& text) {
    const std::string_view all = text.view();
    ObjectPlaces places;
    places.reserve(all.size() / 64);
    quint32 line = 0;
    for (std::size_t begin = 0, end = 0; begin < all.size(); begin = end + 1, ++line) {
        end = std::min(all.find('\n', begin), all.size());
        if (const std::string_view object = trimmed(all.substr(begin, end - begin)); !object.empty()) {
            addPlace(places, text, object, line);
        }
    }
    return places;
}

/// Returns the place after the bracket that closes the one at this place, or npos.
std::size_t endOfBrackets(std::string_view text, std::size_t at) {
    bool isInString = false;
    for (qint64 depth = 0; at < text.size(); ++at) {
        const char sign = text[at];
        if (isInString) {
            isInString = sign != '"';
            at += sign == '\\' ? 1 : 0;
        } else if (sign == '{' || sign == '[') {
            ++depth;
        } else if ((sign == '}' || sign == ']') && --depth == 0) {
            return at + 1;
        } else {
            isInString = sign == '"';
        }
    }
    return std::string_view::npos;
}

ObjectPlaces placesInArray(const DataText& text) {
    const std::string_view all = text.view();
    ObjectPlaces places;
    std::size_t at = 0;
    quint32 line = 0;
    // Returns the first sign from there on that is no space, or 0 at the end.
    const auto moveTo = [&](std::size_t place) {
        place = std::min(all.find_first_not_of(" \t\r\n", place), all.size());
        line += quint32(countLineFeeds(all.substr(at, place - at)));
        at = place;
        return at < all.size() ? all[at] : '\0';
    };
    moveTo(0);
    char sign = moveTo(at + 1);
    bool isSound = sign == ']';
    while (sign == '{') {
        const std::size_t end = endOfBrackets(all, at);
        if (end == std::string_view::npos) {
            break;
        }
        addPlace(places, text, all.substr(at, end - at), line);
        sign = moveTo(end);
        isSound = sign == ']';
        sign = sign == ',' ? moveTo(at + 1) : ']';
    }
    if (!isSound || moveTo(at + 1) != '\0' || at < all.size()) {
        throw Error({text.file, text.firstLine + line},
                    Tr::tr("The data is not a whole JSON array of objects, nor does each line hold one JSON object."));
    }
    return places;
}

/// Runs the work, and gives any Error of it the place of the record.
auto onRecord(const DataText& text, const ObjectPlace& place, const auto& work) {
    try {
        return work(text.view().substr(place.begin, place.size));
    } catch (const Error& error) {
        throw Error({text.file, text.firstLine + place.line}, error.cause());
    }
}

/// A column while it is being found.
struct JsonColumn {
    std::shared_ptr<const DataText> text;
    UnsetArray<quint32> begins;
    UnsetArray<quint32> ends;
    /// For each chunk, the values that are not in the text as they stand, by row.
    std::vector<std::map<std::size_t, std::string>> decoded;

    void set(std::size_t row, std::string_view value, bool isVerbatim, std::string_view object) {
        // Most values of an object that needed decoding still stand in it.
        const std::size_t at =
            isVerbatim ? std::size_t(value.data() - object.data()) : object.substr(0, 4096).find(value);
        if (at == std::string_view::npos) {
            decoded[row / rowsPerChunk][row] = value;
            ends[row] = begins[row];
        } else {
            begins[row] = quint32(object.data() + at - text->view().data());
            ends[row] = begins[row] + quint32(value.size()) + 1;
        }
    }
};

Cells cellsOfColumn(const std::shared_ptr<JsonColumn>& column, const Progress& progress) {
    const char* const text = column->text->view().data();
    Cells found{column->begins.size(), text, column->begins.data(), column->ends.data(), 0, column};
    if (std::ranges::all_of(column->decoded, [](const auto& values) { return values.empty(); })) {
        return found;
    }
    const auto textOf = [&](std::size_t row, std::string&) -> std::string_view {
        const auto& values = column->decoded[row / rowsPerChunk];
        const auto value = found[row].data() ? values.end() : values.find(row);
        return value == values.end() ? found[row] : std::string_view(value->second);
    };
    return packedCells(found.count, textOf, progress);
}

class JsonRows : public StoredRows {
public:
    JsonRows(std::shared_ptr<const DataText> text, ObjectPlaces places, const DataSource& source,
             const Progress& progress)
        : m_text(std::move(text)), m_places(std::move(places)) {
        count = m_places.size();
        file = m_text->file;
        QStringList wanted = source.wanted + source.time.split(u',', Qt::SkipEmptyParts);
        wanted.removeDuplicates();
        for (qsizetype at = 0; const Cells& cells : scan(wanted, &fields, progress)) {
            m_known.emplace(wanted[at++], cells);
        }
    }

    std::vector<ColumnCells> cellsOf(const QStringList& wanted, const Progress& progress) const override {
        const auto unknown =
            filtered<QStringList>(wanted, [&](const QString& name) { return !m_known.contains(name); });
        const std::vector<Cells> found = unknown.isEmpty() ? std::vector<Cells>() : scan(unknown, nullptr, progress);
        return mapped<std::vector<ColumnCells>>(wanted, [&](const QString& name) {
            return ColumnCells{m_known.contains(name) ? m_known.at(name) : found[std::size_t(unknown.indexOf(name))]};
        });
    }

    RecordPointer record(std::size_t row) const override {
        thread_local LineParser parser;
        const auto made = std::make_shared<Record>(Record{.file = file, .line = locationOf(row).line});
        made->fields = withoutEmpty(parser.flatFields(m_text->view().substr(m_places[row].begin, m_places[row].size)));
        return made;
    }

    Location locationOf(std::size_t row) const override { return {file, m_text->firstLine + m_places[row].line}; }

private:
    using Columns = std::vector<std::shared_ptr<JsonColumn>>;

    /// Returns the names of the chunk's fields.
    std::vector<std::string> scanChunk(const Chunk& chunk, const QStringList& wanted, const Columns& columns) const {
        for (const auto& column : columns) {
            std::fill(column->begins.data() + chunk.begin, column->begins.data() + chunk.end, 0);
            std::fill(column->ends.data() + chunk.begin, column->ends.data() + chunk.end, 0);
        }
        JsonScanner scanner;
        std::vector<JsonColumn*> columnOfField;
        for (std::size_t row = chunk.begin; row < chunk.end; ++row) {
            onRecord(*m_text, m_places[row], [&](std::string_view object) {
                for (const auto& [field, text] : scanner.scan(object)) {
                    while (columnOfField.size() <= field) {
                        const qsizetype at = wanted.indexOf(toQString(scanner.names()[columnOfField.size()]));
                        columnOfField.push_back(at < 0 ? nullptr : columns[std::size_t(at)].get());
                    }
                    if (columnOfField[field] && !text.empty()) {
                        columnOfField[field]->set(row, text, scanner.isVerbatim(), object);
                    }
                }
            });
        }
        return scanner.names();
    }

    std::vector<Cells> scan(const QStringList& wanted, QStringList* allNames, const Progress& progress) const {
        const std::size_t chunks = count / rowsPerChunk + 1;
        const auto columns = mapped<Columns>(wanted, [&](const QString&) {
            return std::make_shared<JsonColumn>(JsonColumn{
                m_text, UnsetArray<quint32>(count), UnsetArray<quint32>(count), decltype(JsonColumn::decoded)(chunks)});
        });
        std::vector<std::vector<std::string>> namesOfChunks(chunks);
        parallelFor(count, rowsPerChunk, progress.quiet(), [&](const Chunk& chunk) {
            namesOfChunks[chunk.begin / rowsPerChunk] = scanChunk(chunk, wanted, columns);
        });
        for (std::size_t chunk = 0; allNames && chunk < chunks; ++chunk) {
            *allNames << mapped<QStringList>(namesOfChunks[chunk], toQString);
            allNames->removeDuplicates();
            io::checkColumnCount(allNames->size(), {file});
        }
        return mapped<std::vector<Cells>>(columns, [&](const auto& column) { return cellsOfColumn(column, progress); });
    }

    std::shared_ptr<const DataText> m_text;
    ObjectPlaces m_places;
    std::map<QString, Cells> m_known;
};

} // namespace

std::optional<DataKind> namedKindOfLines(const QVariantMap& options) {
    const QString name = options.value(keys::datatype).toString();
    if (name == u"change") {
        return DataKind::Changes;
    }
    return name == u"rawData" ? std::optional(DataKind::Stream) : std::nullopt;
}

DataFormat formatOf(const QString& path, std::string_view start, const QVariantMap& options) {
    const std::string_view whole = start;
    start = trimmed(start);
    static const QRegularExpression ofJson(R"(\.(jsonl?|ndjson|log)(\.\d+)?(\.gz)?\z)",
                                           QRegularExpression::CaseInsensitiveOption);
    const bool mayBeTable =
        path == u"-" || (!path.contains(ofJson) && !namedKindOfLines(options) &&
                         start.substr(0, start.find('\n')).find_first_of(",;\t|") != std::string_view::npos);
    if (isTableFile(path) || (mayBeTable && !start.empty() && start[0] != '{' && start[0] != '[')) {
        return DataFormat::Csv;
    }
    if (start.starts_with('[') && !namedKindOfLines(options)) {
        return DataFormat::JsonArray;
    }
    const std::string_view firstLine = start.substr(0, start.find('\n'));
    if (qint64(firstLine.size()) > limits::ruleTextBytes) {
        throw lineTooLong({io::nameOfInput(path),
                           1 + qint64(countLineFeeds(whole.substr(0, std::size_t(start.begin() - whole.begin()))))});
    }
    const DataText first({}, firstLine);
    return namedKindOfLines(options) || start.empty() || LineParser().isOfInfuse(first.view()) ? DataFormat::InfuseLines
                                                                                               : DataFormat::JsonLines;
}

std::shared_ptr<StoredRows> rowsOfJson(const std::shared_ptr<const DataText>& text, DataFormat format,
                                       const DataSource& source, const Progress& progress) {
    return std::make_shared<JsonRows>(
        text, format == DataFormat::JsonArray ? placesInArray(*text) : placesOfLines(*text), source, progress);
}

Records recordsOfInfuse(const DataText& text, std::optional<DataKind>& kind, qint64 firstNumber,
                        const Progress& progress) {
    const ObjectPlaces places = placesOfLines(text);
    const auto parse = [&](LineParser& parser, const ObjectPlace& place) {
        return onRecord(text, place, [&](std::string_view line) { return parser.parse(line, kind); });
    };
    if (!kind && !places.empty()) {
        LineParser parser;
        kind = parse(parser, places.front())->time ? DataKind::Stream : DataKind::Changes;
    }
    Records records(places.size());
    parallelFor(places.size(), 256, progress.quiet(), [&](const Chunk& chunk) {
        LineParser parser;
        // A copy of its own, lest the threads fight over one count of references.
        const QString ownName(text.file.data(), text.file.size());
        for (std::size_t at = chunk.begin; at < chunk.end; ++at) {
            auto record = parse(parser, places[at]);
            record->number = firstNumber + qint64(at);
            record->file = ownName;
            record->line = text.firstLine + places[at].line;
            records[at] = std::move(record);
        }
    });
    return records;
}

} // namespace lw::rules
